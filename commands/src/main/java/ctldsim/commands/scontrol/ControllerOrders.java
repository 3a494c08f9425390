package ctldsim.commands.scontrol;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import ctldsim.commands.Cluster;
import ctldsim.commands.CommandRun;
import ctldsim.commands.json.DataAnswer;
import ctldsim.commands.json.DataMap;
import ctldsim.common.conf.HelpersConf;
import ctldsim.common.process.Output;
import ctldsim.protocol.ListSettings;
import ctldsim.protocol.Reconfigure;
import java.util.List;
import java.util.Map;

/** The subcommands that concern the controller itself. */
final class ControllerOrders {
  private static final String DEFAULT_HOST = "ctl";

  private ControllerOrders() {}

  static void reconfigure(ScontrolRun session, List<String> words) {
    ScontrolRun.requireArguments(words, 0, 1);
    session.connect("slurm_reconfigure error:", controller -> controller.ask(new Reconfigure()));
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
    boolean up = cluster.slurmctld().isPresent();
    String hostAndAddress =
        cluster.config().slurm().shown().getOrDefault("SlurmctldHost[0]", DEFAULT_HOST);
    String host = Splitter.on('(').splitToList(hostAndAddress).get(0);
    if (session.format().isPresent()) {
      // As JSON, a controller that is down is an answer like any other, with status 0.

      new DataAnswer(pingData(host, up)).print(session.run, session.format().get());
      return;
    }
    out.line("Slurmctld(primary) at " + host + " is " + (up ? "UP" : "DOWN"));
    session.setStatus(up ? 0 : 1);
    if (!up && session.run.user().isRoot()) {
      String banner = "** RESTORE SLURMCTLD DAEMON TO SERVICE **";
      String rule = "*".repeat(banner.length());
      out.line(rule + "\n" + banner + "\n" + rule);
    }
  }

  private static DataMap pingData(String host, boolean up) {
    DataMap ping =
        new DataMap()
            .put("hostname", host)
            .put("responding", up)
            .put("latency", 0)
            .put("primary", true)
            .put("status", up ? "No error" : CommandRun.UNREACHABLE.text());
    return new DataMap().put("pings", List.of(ping));
  }

  static void showConfig(ScontrolRun session) {
    session.refuseFormat("show config");
    session.connect(
        "slurm_load_ctl_conf error:",
        controller -> {
          Output out = session.run.stdout();
          out.line("Configuration data as of " + session.style.moment(session.run.now()));
          Map<String, String> settings = controller.ask(new ListSettings());
          settings.forEach((key, value) -> printSetting(out, key, value));
          out.line("");
          printHelpers(session);
          printPing(session);
        });
  }

  private static void printHelpers(ScontrolRun session) {
    HelpersConf helpers = session.run.cluster().config().slurm().helpers();
    if (helpers.features().isEmpty()) {
      return;
    }
    Output out = session.run.stdout();
    out.line("Node Features Configuration:\n----- node_features/helpers -----");
    helpers
        .features()
        .forEach(each -> printSetting(out, "Feature", each.name() + " Helper=" + each.helper()));
    helpers
        .exclusive()
        .forEach(list -> printSetting(out, "MutuallyExclusive", String.join(",", list)));
    String users =
        helpers.allowedUsers().stream()
            .map(session.run.cluster().users()::namedOrNumbered)
            .map(user -> user.name() + "(" + user.uid() + ")")
            .collect(joining(","));
    printSetting(out, "AllowUserBoot", users.isEmpty() ? "ALL" : users);
    printSetting(out, "BootTime", helpers.bootTime());
    printSetting(out, "ExecTime", helpers.execTime());
    out.line("");
  }

  private static void printSetting(Output out, String key, Object value) {
    out.line(Strings.padEnd(key, 23, ' ') + " = " + value);
  }
}
