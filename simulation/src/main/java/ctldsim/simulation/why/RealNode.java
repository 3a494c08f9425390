package ctldsim.simulation.why;

import ctldsim.common.conf.NodeConf;
import ctldsim.nodesim.event.JobScriptFailed;
import ctldsim.nodesim.event.LaunchRefused;
import ctldsim.nodesim.event.MachineChanged;
import ctldsim.nodesim.event.SlurmdEvent;
import ctldsim.nodesim.event.SlurmdStarted;
import ctldsim.nodesim.machine.MachineState;
import ctldsim.simulation.why.EventIndex.NumberedEntry;
import java.util.List;
import java.util.Optional;

/** What a machine really is, which the controller cannot see. */
final class RealNode {
  private RealNode() {}

  /** Whether it is up, and what has become of its slurmd. */
  static String state(WhySources sources, String node) {
    String name = sources.machines().hostOf(node);
    List<NumberedEntry> history = sources.events().ofNode(name);
    MachineState state = sources.machines().stateOf(name);
    Optional<NumberedEntry> turn =
        EventIndex.last(
            history,
            MachineChanged.class,
            change -> change.after() == state && change.before() != state);
    Optional<MachineChanged.Change> how =
        turn.map(entry -> ((MachineChanged) entry.event()).change());
    String since = turn.map(entry -> " since " + sources.time(entry.time())).orElse("");
    String machine = "In reality the machine " + name;
    return machine
        + switch (state) {
          case OFF ->
              (turn.isEmpty() ? " has never been up" : " has been off" + since)
                  + refusal(sources, history, turn);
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
                  + slurmd(sources.events().ofNode(node));
          case HUNG -> " has hung" + since;
          case STOPPING -> " has been shutting down" + since;
        }
        + ".";
  }

  private static String refusal(
      WhySources sources, List<NumberedEntry> history, Optional<NumberedEntry> off) {
    return EventIndex.last(history, LaunchRefused.class, refused -> true)
        .filter(refused -> refused.number() > off.map(NumberedEntry::number).orElse(-1L))
        .map(refused -> "; at " + sources.time(refused.time()) + " " + refused.event().describe())
        .orElse("");
  }

  private static String slurmd(List<NumberedEntry> history) {
    return EventIndex.last(history, SlurmdEvent.class, event -> !(event instanceof JobScriptFailed))
        .map(NumberedEntry::event)
        .map(
            event ->
                event instanceof SlurmdStarted
                    ? ", and its slurmd runs"
                    : ", but " + event.describe())
        .orElse("");
  }

  /** The machine's GPUs, unless it neither has nor should have any. */
  static Optional<String> gpus(WhySources sources, NodeConf node) {
    int gpus = sources.machines().hardware(node.name()).map(real -> real.gpus().size()).orElse(0);
    if (gpus == 0 && node.gpus() == 0) {
      return Optional.empty();
    }
    return Optional.of(
        (sources.machines().isUp(node.name()) ? "It has " : "It boots with ")
            + Phrases.count(gpus, "GPU")
            + (gpus == node.gpus()
                ? ", as its Gres= declares."
                : ", where its Gres= declares " + node.gpus() + "."));
  }
}
