package ctldsim.commands.submit.options;

import com.google.common.base.Ascii;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.commands.show.Words;
import ctldsim.common.error.NotModelledException;
import ctldsim.common.format.Amounts;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.process.Signals;

/** The kinds of argument, each with the words in which Slurm refuses a bad one. */
enum Syntax {
  TEXT,
  /** Above zero. */
  COUNT,
  NUMBER,
  MEMORY,
  DURATION,
  MOMENT,
  NODE_COUNT,
  SIGNAL,
  WARNING,
  DISTRIBUTION,
  GPU_BINDING,
  GRES_FLAGS,
  HINT,
  MAIL,
  OPEN_MODE,
  REQUEUE,
  SHARING,
  YES_NO;

  static final int BAD_VALUE_STATUS = 255;

  private static final String MAIL_EVENTS =
      "none|begin|end|fail|requeue|all|invalid_depend|stage_out|array_tasks|time_limit(_[589]0)?";
  private static final String GRES_FLAG =
      "(enforce|disable)-binding|one-task-per-sharing|multiple-tasks-per-sharing|allow-task-sharing";

  void check(JobOption option, String value, CommandRun run) {
    if (!accepts(value, run.now())) {
      if (this == MOMENT) {
        run.stderr().line("Invalid time specification (pos=0): " + value);
      }
      throw refusal(option.longName(), value);
    }
  }

  private boolean accepts(String value, long now) {
    String word = Ascii.toLowerCase(value);
    return switch (this) {
      case TEXT -> true;
      case COUNT -> isInRange(value, 1);
      case NUMBER -> isInRange(value, 0);
      case MEMORY -> Amounts.parseMemory(value).isPresent();
      case DURATION -> SlurmTime.parseLimit(value).isPresent();
      case MOMENT -> SlurmTime.parseMoment(value, now).isPresent();
      case NODE_COUNT -> Arguments.nodeRange(value).isPresent();
      case SIGNAL -> Signals.parse(value).isPresent();
      case WARNING -> Arguments.warning(value).isPresent();
      case DISTRIBUTION -> Arguments.isDistribution(word);
      case GPU_BINDING -> Arguments.gpuBinding(value).isPresent();
      case GRES_FLAGS -> Words.of(word).stream().allMatch(flag -> flag.matches(GRES_FLAG));
      case HINT -> word.matches("(no)?multithread|(compute|memory)_bound");
      case MAIL -> Words.of(word).stream().anyMatch(event -> event.matches(MAIL_EVENTS));
      case OPEN_MODE -> word.startsWith("a") || word.startsWith("t");
      case REQUEUE -> unlessNotModelled("--requeue", word, "expedite", "");
      case SHARING ->
          unlessNotModelled(
              "--exclusive", word, "mcs|topo", "exclusive|allocation|oversubscribe|user");
      case YES_NO -> word.matches("yes|no");
    };
  }

  private static boolean isInRange(String value, int least) {
    long number = Amounts.parseCount(value).orElse(-1);
    return number >= least && number <= Integer.MAX_VALUE;
  }

  private static boolean unlessNotModelled(
      String option, String word, String not, String modelled) {
    if (word.matches(not)) {
      throw new NotModelledException(option + "=" + word);
    }
    return word.matches(modelled);
  }

  private CommandFailure refusal(String option, String value) {
    String invalid = "Invalid " + option + " specification";
    return switch (this) {
      case COUNT, NUMBER -> notNumeric(value, option);
      case HINT ->
          CommandFailure.error("unrecognized --hint argument \"" + value + "\", see --hint=help");

      case NODE_COUNT -> badValue("\"" + value + "\" is not a valid node count");
      case GPU_BINDING -> badValue("Invalid --gpu-bind argument: " + value);
      case GRES_FLAGS -> badValue(invalid + ": " + value);
      default -> badValue(invalid);
    };
  }

  static CommandFailure notNumeric(String value, String what) {
    return CommandFailure.error("Invalid numeric value \"" + value + "\" for " + what + ".");
  }

  static CommandFailure badValue(String text) {
    return CommandFailure.error(BAD_VALUE_STATUS, text);
  }
}
