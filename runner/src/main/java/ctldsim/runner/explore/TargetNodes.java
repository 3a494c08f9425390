package ctldsim.runner.explore;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.PartitionConf;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.process.User;
import ctldsim.protocol.Slurmctld;
import ctldsim.protocol.explain.ExplainNode;
import ctldsim.protocol.explain.NodeExplanation;
import ctldsim.protocol.explain.NodePower;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Where a story plays: a few like nodes of one partition, so that its faults meet its jobs.
 *
 * @param powerSaved whether power saving boots them and shuts them down
 * @param resumeTimeout in seconds, and at most a day
 * @param timers in seconds: ResumeTimeout, SuspendTime and SuspendTimeout, where they are finite
 */
record TargetNodes(
    PartitionConf partition,
    List<NodeConf> nodes,
    boolean powerSaved,
    long resumeTimeout,
    List<Long> timers) {
  private static final int MOST_NODES = 3;
  private static final long LONGEST_TIMER = 86_400;

  /** One for each NodeName line in each partition that is up. */
  static List<TargetNodes> allOf(SlurmConf conf, Slurmctld controller) {
    Map<String, NodeConf> declared = Maps.uniqueIndex(conf.nodes(), NodeConf::name);
    List<TargetNodes> targets = new ArrayList<>();
    for (PartitionConf partition : conf.partitions()) {
      if (partition.state() != PartitionConf.State.UP) {
        continue;
      }
      Iterable<NodeConf> usable =
          Iterables.filter(
              Lists.transform(partition.nodes(), name -> requireNonNull(declared.get(name))),
              node -> canServe(node, conf));
      for (Collection<NodeConf> alike :
          Multimaps.index(usable, NodeConf::location).asMap().values()) {
        List<NodeConf> nodes = alike.stream().limit(MOST_NODES).toList();
        NodeExplanation first =
            controller.handle(User.ROOT, new ExplainNode(nodes.get(0).name())).orElseThrow();
        NodePower power = first.power();
        targets.add(
            new TargetNodes(
                partition,
                nodes,
                nodes.get(0).state() == NodeConf.State.CLOUD,
                Math.min(power.resumeTimeout(), LONGEST_TIMER),
                Stream.of(power.resumeTimeout(), first.view().suspendTime(), power.suspendTimeout())
                    .filter(timer -> conf.savesPower() && timer < LONGEST_TIMER)
                    .toList()));
      }
    }
    return targets;
  }

  private static boolean canServe(NodeConf node, SlurmConf conf) {
    return switch (node.state()) {
      case UNKNOWN, IDLE -> true;
      case CLOUD -> conf.savesPower();
      case FUTURE, DOWN, DRAIN, FAIL -> false;
    };
  }
}
