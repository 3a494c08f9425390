package ctldsim.commands.scontrol;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import ctldsim.commands.Cluster;
import ctldsim.commands.CommandFailure;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.process.Output;
import ctldsim.controller.admin.Permissions;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The subcommands that concern the controller itself. */
final class ControllerOrders {
  private static final Pattern DEBUG_LEVEL =
      Pattern.compile("(?i)quiet|fatal|error|info|verbose|debug[2-5]?|\\d");
  private static final String DEFAULT_HOST = "ctl";

  private ControllerOrders() {}

  static void reconfigure(ScontrolRun session, List<String> words) {
    ScontrolRun.requireArguments(words, 0, 1);
    session.call(
        "slurm_reconfigure error:",
        controller -> {
          Permissions.requireAdministrator(session.run.user());
          session.run.cluster().reconfigure();
        });
  }

  static void version(ScontrolRun session, List<String> words) {
    ScontrolRun.requireArguments(words, 0, 0);
    session.run.stdout().line("slurm " + session.run.cluster().version().release());
  }

  static void ping(ScontrolRun session, List<String> words) {
    ScontrolRun.requireArguments(words, 0, 0);
    printPing(session);
  }

  private static void printPing(ScontrolRun session) {
    Cluster cluster = session.run.cluster();
    Output out = session.run.stdout();
    boolean up = cluster.controller().isPresent();
    String hostAndAddress =
        cluster.config().slurm().shown().getOrDefault("SlurmctldHost[0]", DEFAULT_HOST);
    String host = Splitter.on('(').splitToList(hostAndAddress).get(0);
    out.line("Slurmctld(primary) at " + host + " is " + (up ? "UP" : "DOWN"));
    session.setStatus(up ? 0 : 1);
    if (!up && session.run.user().isRoot()) {
      String banner = "** RESTORE SLURMCTLD DAEMON TO SERVICE **";
      String rule = "*".repeat(banner.length());
      out.line(rule + "\n" + banner + "\n" + rule);
    }
  }

  static void showConfig(ScontrolRun session) {
    session.call(
        "slurm_load_ctl_conf error:",
        controller -> {
          Output out = session.run.stdout();
          out.line("Configuration data as of " + SlurmTime.moment(session.run.now()));
          Map<String, String> settings = controller.context().conf().shown();
          settings.put("NEXT_JOB_ID", Long.toString(controller.context().jobs().nextId()));
          settings.forEach((key, value) -> out.line(Strings.padEnd(key, 23, ' ') + " = " + value));
          out.line("");
          printPing(session);
        });
  }

  static void setDebugLevel(ScontrolRun session, List<String> words) {
    ScontrolRun.requireArguments(words, 1, 2);
    if (!DEBUG_LEVEL.matcher(words.get(1)).matches()) {
      throw CommandFailure.plain(1, "invalid debug level: " + words.get(1));
    }
    setLogging(session, words);
  }

  /** The simulator's log has one level, so this only asks for permission. */
  static void setLogging(ScontrolRun session, List<String> words) {
    ScontrolRun.requireArguments(words, 1, Integer.MAX_VALUE);
    session.call(
        "slurm_set_debug_level error:",
        controller -> {
          if (!session.run.user().isRoot()) {
            throw new SlurmRefusal(new SlurmError("Permission denied"));
          }
        });
  }
}
