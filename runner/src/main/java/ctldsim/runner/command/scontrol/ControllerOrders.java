package ctldsim.runner.command.scontrol;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.process.Output;
import ctldsim.controller.admin.Permissions;
import ctldsim.controller.core.Refusal;
import ctldsim.controller.core.SlurmError;
import ctldsim.runner.command.Cluster;
import ctldsim.runner.command.CommandFailure;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The subcommands that concern the controller itself. */
final class ControllerOrders {
  private static final Pattern DEBUG_LEVEL =
      Pattern.compile("(?i)quiet|fatal|error|info|verbose|debug[2-5]?|\\d");
  private static final String DEFAULT_HOST = "ctl";

  private ControllerOrders() {}

  static void reconfigure(Session session, List<String> words) {
    Session.requireArguments(words, 0, 1);
    session.call(
        "slurm_reconfigure error:",
        controller -> {
          Permissions.requireAdministrator(session.run.user());
          session.run.cluster().reconfigure();
        });
  }

  static void version(Session session, List<String> words) {
    Session.requireArguments(words, 0, 0);
    session.run.stdout().line("slurm " + session.run.cluster().version().release());
  }

  static void ping(Session session, List<String> words) {
    Session.requireArguments(words, 0, 0);
    printPing(session);
  }

  private static void printPing(Session session) {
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

  static void showConfig(Session session) {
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

  static void setDebugLevel(Session session, List<String> words) {
    Session.requireArguments(words, 1, 2);
    if (!DEBUG_LEVEL.matcher(words.get(1)).matches()) {
      throw CommandFailure.plain(1, "invalid debug level: " + words.get(1));
    }
    setLogging(session, words);
  }

  /** The simulator's log has one level, so this only asks for permission. */
  static void setLogging(Session session, List<String> words) {
    Session.requireArguments(words, 1, Integer.MAX_VALUE);
    session.call(
        "slurm_set_debug_level error:",
        controller -> {
          if (!session.run.user().isRoot()) {
            throw new Refusal(new SlurmError("Permission denied"));
          }
        });
  }
}
