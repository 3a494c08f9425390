package ctldsim.simulation.why;

import ctldsim.commands.Cluster;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.format.Durations;
import ctldsim.nodesim.event.JobScriptFailed;
import ctldsim.nodesim.event.LaunchRefused;
import ctldsim.nodesim.event.MachineChanged;
import ctldsim.nodesim.event.SlurmdEvent;
import ctldsim.nodesim.event.SlurmdStarted;
import ctldsim.nodesim.machine.MachineState;
import ctldsim.simulation.why.EventIndex.Filed;
import java.util.List;
import java.util.Optional;

/** What a machine really is, which the controller cannot see. */
final class RealNode {
  private RealNode() {}

  /** Whether it is up, and what has become of its slurmd. */
  static String state(Cluster cluster, EventIndex events, String name) {
    List<Filed> file = events.ofNode(name);
    MachineState state = cluster.machines().stateOf(name);
    Optional<Filed> turn =
        EventIndex.last(
            file,
            MachineChanged.class,
            change -> change.after() == state && change.before() != state);
    Optional<MachineChanged.Change> how =
        turn.map(filed -> ((MachineChanged) filed.event()).change());
    String since = turn.map(filed -> " since " + Durations.clock(filed.time())).orElse("");
    String machine = "In reality the machine " + name;
    return machine
        + switch (state) {
          case OFF ->
              (turn.isEmpty() ? " has never been up" : " has been off" + since)
                  + refusal(file, turn);
          case BOOTING ->
              " has been booting"
                  + since
                  + (how.equals(Optional.of(MachineChanged.Change.NEVER_BOOTS))
                      ? ", and will never come up"
                      : "");
          case UP ->
              (how.equals(Optional.of(MachineChanged.Change.LONG_UP)) || turn.isEmpty()
                      ? " is up"
                      : " has been up" + since)
                  + slurmd(file);
          case HUNG -> " has hung" + since;
          case STOPPING -> " has been shutting down" + since;
        }
        + ".";
  }

  private static String refusal(List<Filed> file, Optional<Filed> off) {
    return EventIndex.last(file, LaunchRefused.class, refused -> true)
        .filter(refused -> refused.number() > off.map(Filed::number).orElse(-1L))
        .map(
            refused -> "; at " + Durations.clock(refused.time()) + " " + refused.event().describe())
        .orElse("");
  }

  private static String slurmd(List<Filed> file) {
    return EventIndex.last(file, SlurmdEvent.class, event -> !(event instanceof JobScriptFailed))
        .map(Filed::event)
        .map(
            event ->
                event instanceof SlurmdStarted
                    ? ", and its slurmd runs"
                    : ", but " + event.describe())
        .orElse("");
  }

  /** The machine's GPUs, unless it neither has nor should have any. */
  static Optional<String> gpus(Cluster cluster, NodeConf node) {
    int gpus = cluster.machines().hardware(node.name()).map(real -> real.gpus().size()).orElse(0);
    if (gpus == 0 && node.gpus() == 0) {
      return Optional.empty();
    }
    return Optional.of(
        (cluster.machines().isUp(node.name()) ? "It has " : "It boots with ")
            + Phrases.count(gpus, "GPU")
            + (gpus == node.gpus()
                ? ", as its Gres= declares."
                : ", where its Gres= declares " + node.gpus() + "."));
  }
}
