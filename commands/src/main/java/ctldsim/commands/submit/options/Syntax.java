package ctldsim.commands.submit.options;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import ctldsim.commands.ClusterOption;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.commands.show.Words;
import ctldsim.commands.stored.CpuFrequency;
import ctldsim.commands.stored.MailEvent;
import ctldsim.commands.stored.ProfileKinds;
import ctldsim.common.error.NotModelledException;
import ctldsim.common.format.Amounts;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.process.Signals;
import ctldsim.protocol.job.JobRef;
import ctldsim.protocol.job.TresBind;
import java.util.Optional;

/** The kinds of argument, each with the words in which Slurm refuses a bad one. */
enum Syntax {
  TEXT,
  /** Above zero. */
  COUNT,
  NUMBER,
  JOB,
  /** A number, whose refusal names {@code --immediate} without the dashes. */
  PATIENCE,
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
  YES_NO,
  /** 0 or 1. */
  BIT,
  ON_OFF,
  SECONDS,
  CLUSTERS,
  CPU_FREQUENCY,
  GPU_FREQUENCY,
  CPU_PINNING,
  MEMORY_PINNING,
  LIMIT_NAMES,
  MPI,
  PROFILE,
  /** A level of slurmd's messages at which it says nothing more than usual. */
  QUIET_LEVEL,
  SAMPLING,
  SEGMENT,
  SWITCHES,
  TREE_WIDTH,
  WAIT_ALL_NODES;

  static final int BAD_VALUE_STATUS = 255;

  private static final String GPU_LEVEL = "verbose|(memory=)?(low|medium|high|highm1|\\d+)";
  private static final String SAMPLING_RATE = "((task|energy|network|filesystem)=)?\\d+";
  private static final String LIMIT_NAME =
      "all|none|as|core|cpu|data|fsize|memlock|nofile|nproc|rss|stack";
  private static final String GRES_FLAG =
      "(enforce|disable)-binding|one-task-per-sharing|multiple-tasks-per-sharing|allow-task-sharing";

  /** Ends the run unless {@code value} suits the option of this {@code form}. */
  void check(String form, String value, CommandRun run) {
    if (value.isEmpty() && (!form.contains("=") || form.contains("[="))) {
      return;
    }
    if (value.equals("help") && (this == HINT || this == CPU_PINNING || this == MEMORY_PINNING)) {
      throw new NotModelledException(longName(form) + "=help");
    }
    if (!accepts(value, run)) {
      if (this == MOMENT) {
        run.stderr().line("Invalid time specification (pos=0): " + value);
      }
      throw refusal(longName(form), value, run);
    }
  }

  /** Such as {@code --cpus-per-task}. */
  static String longName(String form) {
    String names = Splitter.on(CharMatcher.anyOf("[=")).splitToList(form).get(0);
    return "--" + names.substring(names.lastIndexOf('|') + 1);
  }

  private boolean accepts(String value, CommandRun run) {
    String word = Ascii.toLowerCase(value);
    return switch (this) {
      case TEXT -> true;
      case COUNT -> isInRange(value, 1);
      case JOB -> JobRef.parseSingle(value).isPresent();
      case NUMBER, PATIENCE -> isInRange(value, 0);
      case MEMORY -> Amounts.parseMemory(value).isPresent();
      case DURATION -> SlurmTime.parseLimit(value).isPresent();
      case MOMENT -> SlurmTime.parseMoment(value, run.now()).isPresent();
      case NODE_COUNT -> Arguments.nodeRange(value).isPresent();
      case SIGNAL -> Signals.parse(value).isPresent();
      case WARNING -> Arguments.warning(value).isPresent();
      case DISTRIBUTION -> Arguments.isDistribution(word);
      case GPU_BINDING -> TresBind.method(value).isPresent();
      case GRES_FLAGS -> firstOtherThan(GRES_FLAG, value).isEmpty();
      case HINT -> word.matches("(no)?multithread|(compute|memory)_bound");
      case MAIL -> MailEvent.normalize(value).isPresent();
      case OPEN_MODE -> word.startsWith("a") || word.startsWith("t");
      case REQUEUE -> word.equals("expedite");
      case SHARING -> word.matches("exclusive|allocation|mcs|oversubscribe|topo|user");
      case YES_NO -> word.matches("yes|no");
      case BIT, WAIT_ALL_NODES -> word.matches("[01]");
      case ON_OFF -> word.matches("set|off|no");
      case SECONDS -> SlurmTime.parseSeconds(value).isPresent();
      case CLUSTERS -> ClusterOption.resolve(run, value).isPresent();
      case CPU_FREQUENCY -> {
        CpuFrequency.check(value, run.cluster().config().slurm());
        yield true;
      }
      case GPU_FREQUENCY -> firstOtherThan(GPU_LEVEL, value).isEmpty();
      case CPU_PINNING -> PinningOption.CPU.complaint(value).isEmpty();
      case MEMORY_PINNING -> PinningOption.MEMORY.complaint(value).isEmpty();
      case LIMIT_NAMES -> firstOtherThan(LIMIT_NAME, value).isEmpty();
      case MPI -> value.matches("list|none|cray_shasta|pmi2|pmix(_v\\d)?");
      case PROFILE -> ProfileKinds.normalize(value).isPresent();
      case QUIET_LEVEL ->
          unlessNotModelled("--slurmd-debug", word, "(?!(quiet|fatal|error|[0-2])$).*", ".*");
      case SAMPLING -> firstOtherThan(SAMPLING_RATE, value).isEmpty();
      case SEGMENT -> value.matches("\\d{1,5}") && Integer.parseInt(value) < Character.MAX_VALUE;
      case SWITCHES -> isInRange(Arguments.switchCount(value), 0);
      case TREE_WIDTH -> word.equals("off") || isInRange(value, 0);
    };
  }

  private static Optional<String> firstOtherThan(String pattern, String list) {
    return Words.of(list).stream()
        .filter(item -> !Ascii.toLowerCase(item).matches(pattern))
        .findFirst();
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

  private CommandFailure refusal(String option, String value, CommandRun run) {
    String invalid = "Invalid " + option + " specification";
    return switch (this) {
      case COUNT, NUMBER -> notNumeric(value, option);
      case PATIENCE -> notNumeric(value, "immediate");
      case HINT ->
          CommandFailure.error("unrecognized --hint argument \"" + value + "\", see --hint=help");

      case JOB ->
          CommandFailure.plain(
              1,
              run.name() + ": fatal: Bad job/step specified: " + value + ": JobID can not be zero");
      case NODE_COUNT -> badValue("\"" + value + "\" is not a valid node count");
      case GPU_BINDING -> badValue("Invalid --gpu-bind argument: " + value);
      case GRES_FLAGS -> badValue(invalid + ": " + value);
      case GPU_FREQUENCY -> badValue("Invalid --gpu-freq argument: gpu:" + value);
      case CPU_PINNING -> {
        run.error(PinningOption.CPU.complaint(value).orElseThrow());
        yield CommandFailure.plain(1, run.name() + ": fatal: Failed to parse --cpu-bind= values.");
      }
      case MEMORY_PINNING -> badValue(PinningOption.MEMORY.complaint(value).orElseThrow());
      case LIMIT_NAMES ->
          CommandFailure.error(
              "Bad rlimit name: "
                  + firstOtherThan(LIMIT_NAME, value).orElseThrow()
                  + "\n--propagate="
                  + value
                  + " is not valid.");
      case MPI ->
          CommandFailure.error(
              "MPI: Cannot create context for mpi/"
                  + value
                  + "\nMPI: Unable to load any plugin\nInvalid MPI type '"
                  + value
                  + "', --mpi=list for acceptable types");
      case PROFILE -> badValue("invalid --profile=" + value + " option");
      case SAMPLING ->
          badValue(invalid + ": " + firstOtherThan(SAMPLING_RATE, value).orElseThrow());
      case SWITCHES -> notNumeric(Arguments.switchCount(value), option);
      case TREE_WIDTH -> badValue("Invalid --treewidth value: " + value);
      case WAIT_ALL_NODES -> isInRange(value, 0) ? badValue(invalid) : notNumeric(value, option);
      case DISTRIBUTION ->
          badValue(
              value.startsWith("plane")
                  ? "Invalid plane size or size not specified\n" + invalid
                  : invalid);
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
