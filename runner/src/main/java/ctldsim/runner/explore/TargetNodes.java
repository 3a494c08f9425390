package ctldsim.runner.explore;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.PartitionConf;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.process.User;
import ctldsim.common.topology.Topologies;
import ctldsim.common.topology.Topology;
import ctldsim.protocol.Slurmctld;
import ctldsim.protocol.explain.ExplainNode;
import ctldsim.protocol.explain.NodePower;
import ctldsim.protocol.node.BaseState;
import ctldsim.protocol.node.ListNodes;
import ctldsim.protocol.node.NodeFlag;
import ctldsim.protocol.node.NodeView;
import ctldsim.protocol.partition.ListPartitions;
import ctldsim.protocol.partition.PartitionView;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Where a story plays: a few like nodes of one partition, so that its faults meet its jobs.
 *
 * @param powerSaved whether power saving boots them and shuts them down
 * @param rebootable whether the cluster has a RebootProgram
 * @param changeableFeatures those of helpers.conf that they offer
 * @param origin how they came into the cluster
 * @param resumeTimeout in seconds, and at most a day
 * @param timers in seconds: ResumeTimeout, SuspendTime and SuspendTimeout, where they are finite
 */
record TargetNodes(
    PartitionConf partition,
    List<NodeConf> nodes,
    boolean powerSaved,
    boolean rebootable,
    List<String> changeableFeatures,
    Origin origin,
    long resumeTimeout,
    List<Long> timers,
    Topologies topologies) {
  private static final int MOST_NODES = 3;
  private static final long LONGEST_TIMER = 86_400;

  /** Where the nodes' definition comes from. */
  enum Origin {
    /** slurm.conf, whose MaxNodeCount leaves no room for another node. */
    FIXED_CLUSTER,
    SLURM_CONF,
    SCONTROL,
    /** Their machines, under {@code slurmd -Z} or {@code -F}. */
    SLURMD
  }

  /** One for each kind of node in each partition that is up. A NodeName line is one kind. */
  static List<TargetNodes> allOf(SlurmConf conf, Slurmctld controller) {
    Map<String, NodeView> views =
        Maps.uniqueIndex(controller.handle(User.ROOT, ListNodes.all()), NodeView::name);
    List<TargetNodes> targets = new ArrayList<>();
    for (PartitionView listed : controller.handle(User.ROOT, new ListPartitions(true))) {
      PartitionConf partition = listed.conf();
      if (partition.state() != PartitionConf.State.UP) {
        continue;
      }
      Iterable<NodeView> usable =
          Iterables.filter(
              Lists.transform(partition.nodes(), name -> requireNonNull(views.get(name))),
              node -> canServe(node, conf));
      for (Collection<NodeView> alike :
          Multimaps.index(usable, TargetNodes::kindOf).asMap().values()) {
        targets.add(of(partition, List.copyOf(alike), conf, controller));
      }
    }
    return targets;
  }

  private static TargetNodes of(
      PartitionConf partition, List<NodeView> alike, SlurmConf conf, Slurmctld controller) {
    NodeView first = alike.get(0);
    NodePower power =
        controller.handle(User.ROOT, new ExplainNode(first.name())).orElseThrow().power();
    return new TargetNodes(
        partition,
        alike.stream().limit(MOST_NODES).map(NodeView::conf).toList(),
        first.conf().state() == NodeConf.State.CLOUD,
        conf.isSet(ConfKey.REBOOT_PROGRAM),
        first.conf().features().stream().filter(conf.helpers()::isChangeable).toList(),
        originOf(first, conf),
        Math.min(power.resumeTimeout(), LONGEST_TIMER),
        Stream.of(power.resumeTimeout(), first.suspendTime(), power.suspendTimeout())
            .filter(timer -> conf.savesPower() && timer < LONGEST_TIMER)
            .toList(),
        conf.topologies());
  }

  /** That of their partition. */
  Topology topology() {
    return topologies.find(partition.topology()).orElse(topologies.clusterDefault());
  }

  private static List<Object> kindOf(NodeView node) {
    NodeConf conf = node.conf();
    return List.of(conf.location(), conf.state(), conf.cpus(), conf.realMemory(), conf.gres());
  }

  private static Origin originOf(NodeView node, SlurmConf conf) {
    boolean dynamic = node.status().has(NodeFlag.DYNAMIC_NORM);
    if (dynamic && node.conf().state() == NodeConf.State.CLOUD) {
      return Origin.SCONTROL;
    }
    if (dynamic || node.status().has(NodeFlag.DYNAMIC_FUTURE)) {
      return Origin.SLURMD;
    }
    return conf.allowsDynamicNodes() ? Origin.SLURM_CONF : Origin.FIXED_CLUSTER;
  }

  private static boolean canServe(NodeView node, SlurmConf conf) {
    return switch (node.conf().state()) {
      case UNKNOWN, IDLE -> true;
      case CLOUD -> conf.savesPower();
      case FUTURE -> node.status().base() != BaseState.FUTURE;
      case DOWN, DRAIN, FAIL -> false;
    };
  }
}
