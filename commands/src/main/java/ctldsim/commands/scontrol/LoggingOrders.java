package ctldsim.commands.scontrol;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.show.Words;
import ctldsim.common.conf.DebugFlags;
import ctldsim.common.error.NotModelledException;
import ctldsim.protocol.SetLogging;
import java.util.List;

/** The subcommands that change the controller's logging. The simulated log stays as it is. */
final class LoggingOrders {
  /** In the order of their numbers. */
  private static final ImmutableList<String> DEBUG_LEVELS =
      Words.of("quiet,fatal,error,info,verbose,debug,debug2,debug3,debug4,debug5");

  private static final ImmutableList<String> SCHEDULER_LEVELS = Words.of("disable,enable");
  private static final String NODES = "nodes=";

  private LoggingOrders() {}

  static void setDebugLevel(ScontrolRun session, List<String> words) {
    ScontrolRun.requireArguments(words, 1, 2);
    String level = debugLevel(words.get(1));
    if (words.size() > 2) {
      requireNoNodes(words.get(2));
      throw CommandFailure.plain(1, "Invalid option: " + words.get(1));
    }
    send(session, "slurm_set_debug_level", SetLogging.Target.DEBUG_LEVEL, level);
  }

  /** {@code scontrol update SlurmctldDebug=LEVEL}. */
  static void updateDebugLevel(ScontrolRun session, List<String> settings) {
    String level = debugLevel(KeyValueWord.require(settings.get(0)).value());
    send(session, "slurm_set_debug_level", SetLogging.Target.DEBUG_LEVEL, level);
  }

  static void setSchedulerLevel(ScontrolRun session, List<String> words) {
    ScontrolRun.requireArguments(words, 1, 1);
    int level = number(words.get(1), SCHEDULER_LEVELS, "schedlog");
    send(
        session,
        "slurm_set_schedlog_level",
        SetLogging.Target.SCHEDULER_LOG_LEVEL,
        Integer.toString(level));
  }

  static void setDebugFlags(ScontrolRun session, List<String> words) {
    ScontrolRun.requireArguments(words, 1, Integer.MAX_VALUE);
    List<String> changes = words.subList(1, words.size());
    for (String change : changes) {
      requireNoNodes(change);
      String complaint = "invalid debug flag: " + change;
      if (!change.startsWith("+") && !change.startsWith("-")) {
        throw CommandFailure.plain(
            1, complaint + "\nUsage: setdebugflags {+|-}NAME [{+|-}NAME] [nodes=<NODES>]");
      }
      for (String flag : Words.of(change.substring(1))) {
        if (!DebugFlags.isKnown(flag)) {
          session.run.error("Invalid DebugFlag: " + flag);
          throw CommandFailure.plain(1, complaint);
        }
      }
    }
    send(
        session, "slurm_set_debug_flags", SetLogging.Target.DEBUG_FLAGS, String.join(" ", changes));
  }

  private static void requireNoNodes(String word) {
    if (Ascii.toLowerCase(word).startsWith(NODES)) {
      throw new NotModelledException("changing the logging of slurmd, with " + NODES);
    }
  }

  private static String debugLevel(String word) {
    return DEBUG_LEVELS.get(number(word, DEBUG_LEVELS, "debug"));
  }

  /** The number of a level that is given by its name or by that number. */
  private static int number(String word, List<String> levels, String kind) {
    int number = requireNonNullElse(Ints.tryParse(word), levels.indexOf(Ascii.toLowerCase(word)));
    if (number < 0 || number >= levels.size()) {
      throw CommandFailure.plain(1, "invalid " + kind + " level: " + word);
    }
    return number;
  }

  private static void send(
      ScontrolRun session, String call, SetLogging.Target target, String value) {
    session.connect(call + " error:", controller -> controller.ask(new SetLogging(target, value)));
  }
}
