package ctldsim.runner.explore;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import ctldsim.common.conf.NodeConf;
import ctldsim.runner.scenario.Action;
import java.util.List;

/** Generates the faults in which nodes are created and deleted. Slurm may refuse any of them. */
final class MembershipFaults {
  private static final ImmutableList<String> EXTRA_NAMES = ImmutableList.of("extra1", "extra2");

  private final StoryRandomness random;
  private final TargetNodes target;

  MembershipFaults(StoryRandomness random, TargetNodes target) {
    this.random = random;
    this.target = target;
  }

  StoryElement next(NodeConf node) {
    String name = node.name();
    if (target.origin() == TargetNodes.Origin.SLURMD && !random.oneIn(4)) {
      return StoryElement.of(
              "The node " + name + " is deleted, while its machine runs on.", delete(name))
          .healedBy(new Action.SwitchMachines(Action.Switch.RESTART, name));
    }
    if (target.origin() == TargetNodes.Origin.SCONTROL && random.oneIn(2)) {
      return StoryElement.of(
          "The node " + name + " is deleted, and created again.", delete(name), create(name, node));
    }
    String extra = random.pick(EXTRA_NAMES);
    return random.oneIn(3)
        ? StoryElement.of("A node is deleted.", delete(extra))
        : StoryElement.of("A node is created.", create(extra, node));
  }

  private static Action delete(String name) {
    return StoryCommands.asRoot("scontrol", "delete", "nodename=" + name);
  }

  /** A node like {@code model}. Where no job would boot it, it is a FUTURE one. */
  private Action create(String name, NodeConf model) {
    List<String> words = Lists.newArrayList("scontrol", "create", "nodename=" + name);
    words.add("state=" + (target.powerSaved() ? "cloud" : "future"));
    words.add("sockets=" + model.sockets());
    words.add("corespersocket=" + model.coresPerSocket());
    words.add("threadspercore=" + model.threadsPerCore());
    words.add("cpus=" + model.cpus());
    words.add("realmemory=" + model.realMemory());
    if (!model.features().isEmpty()) {
      words.add("feature=" + String.join(",", model.features()));
    }
    if (!model.gres().isEmpty()) {
      words.add("gres=" + model.gresText());
    }
    return StoryCommands.asRoot(words.toArray(String[]::new));
  }
}
