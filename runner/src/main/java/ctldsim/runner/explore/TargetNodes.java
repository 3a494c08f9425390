package ctldsim.runner.explore;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.PartitionConf;
import ctldsim.controller.Controller;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeTable;
import ctldsim.controller.power.PowerSettings;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/**
 * Where a story plays: a few like nodes of one partition, so that its faults meet its jobs.
 *
 * @param saving whether power saving boots them and shuts them down
 * @param resumeTimeout in seconds, and at most a day
 * @param timers in seconds: ResumeTimeout, SuspendTime and SuspendTimeout, where they are finite
 */
record TargetNodes(
    PartitionConf partition,
    List<NodeConf> nodes,
    boolean saving,
    long resumeTimeout,
    List<Long> timers) {
  private static final int MOST_NODES = 3;
  private static final long LONGEST_TIMER = 86_400;

  /** One for each NodeName line in each partition that is up. */
  static List<TargetNodes> allOf(Controller controller) {
    List<TargetNodes> venues = new ArrayList<>();
    NodeTable table = controller.context().nodes();
    PowerSettings power = controller.powerSettings();
    for (PartitionConf partition : controller.context().conf().partitions()) {
      if (partition.state() != PartitionConf.State.UP) {
        continue;
      }
      Iterable<Node> usable =
          Iterables.filter(
              Lists.transform(partition.nodes(), table::get), node -> canServe(node.conf(), power));
      for (Collection<Node> alike :
          Multimaps.index(usable, node -> node.conf().location()).asMap().values()) {
        Node first = alike.iterator().next();
        boolean saving = first.conf().state() == NodeConf.State.CLOUD;
        List<Long> timers =
            Stream.of(
                    power.resumeTimeout(first),
                    power.suspendTime(first),
                    power.suspendTimeout(first))
                .filter(timer -> power.isAutomatic() && timer < LONGEST_TIMER)
                .toList();
        venues.add(
            new TargetNodes(
                partition,
                alike.stream().limit(MOST_NODES).map(Node::conf).toList(),
                saving,
                Math.min(power.resumeTimeout(first), LONGEST_TIMER),
                timers));
      }
    }
    return venues;
  }

  private static boolean canServe(NodeConf node, PowerSettings power) {
    return switch (node.state()) {
      case UNKNOWN, IDLE -> true;
      case CLOUD -> power.isAutomatic();
      case FUTURE, DOWN, DRAIN, FAIL -> false;
    };
  }
}
