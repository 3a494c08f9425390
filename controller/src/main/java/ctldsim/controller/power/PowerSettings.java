package ctldsim.controller.power;

import com.google.common.collect.ImmutableMap;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.ExcludedNodes;
import ctldsim.common.conf.PartitionConf;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.error.InputException;
import ctldsim.common.kernel.Clock;
import ctldsim.controller.node.MembershipListener;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeClocks;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.state.Context;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.node.BaseState;
import ctldsim.protocol.node.NodeFlag;
import ctldsim.protocol.node.SetPowerExclusion;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;

/**
 * The three power timers of each node. A partition's value replaces the global one, the largest
 * wins among partitions, and a SuspendTime on the NodeName line beats them all.
 */
public final class PowerSettings implements MembershipListener {
  private record Seconds(long suspendTime, long suspendTimeout, long resumeTimeout) {}

  private final Context context;
  private final Seconds global;
  private final Map<Node, Seconds> byNode = new HashMap<>();
  private final boolean automatic;
  private final Map<ConfKey, String> changedExclusions = new LinkedHashMap<>();
  private Runnable afterExclusion = () -> {};

  public PowerSettings(Context context) {
    SlurmConf conf = context.conf();
    this.context = context;
    this.global =
        new Seconds(
            conf.seconds(ConfKey.SUSPEND_TIME),
            conf.seconds(ConfKey.SUSPEND_TIMEOUT),
            conf.seconds(ConfKey.RESUME_TIMEOUT));
    this.automatic = conf.savesPower();
    regroup();
    context.nodes().listeners().onMembership(this);
  }

  /** A node's timers are fixed when it joins, and do not follow it into another partition. */
  @Override
  public void regroup() {
    context.nodes().all().stream().filter(node -> !byNode.containsKey(node)).forEach(this::fix);
  }

  private void fix(Node node) {
    List<Partition> partitions = context.partitions().containing(node);
    long suspendTime = largest(partitions, PartitionConf::suspendTime, global.suspendTime());
    byNode.put(
        node,
        new Seconds(
            node.conf().suspendTime().orElse(suspendTime),
            largest(partitions, PartitionConf::suspendTimeout, global.suspendTimeout()),
            largest(partitions, PartitionConf::resumeTimeout, global.resumeTimeout())));
  }

  @Override
  public void removed(Node node) {
    byNode.remove(node);
  }

  private static long largest(
      List<Partition> partitions, Function<PartitionConf, OptionalLong> value, long otherwise) {
    long largest = -1;
    for (Partition partition : partitions) {
      largest = Math.max(largest, value.apply(partition.conf()).orElse(-1));
    }
    return largest < 0 ? otherwise : largest;
  }

  /**
   * Whether jobs and idleness power nodes up and down. It takes both programs and a SuspendTime.
   */
  public boolean isAutomatic() {
    return automatic;
  }

  /**
   * The values that scontrol has given to SuspendExcNodes, SuspendExcParts and SuspendExcStates.
   */
  public ImmutableMap<ConfKey, String> changedExclusions() {
    return ImmutableMap.copyOf(changedExclusions);
  }

  public void exclude(SetPowerExclusion request) {
    if (request.key() == ConfKey.SUSPEND_EXC_NODES) {
      requireHostLists(request.value());
    }
    changedExclusions.put(request.key(), request.value());
    afterExclusion.run();
  }

  private void requireHostLists(String value) {
    try {
      ExcludedNodes.of(
          context.conf(),
          ImmutableMap.of(ConfKey.SUSPEND_EXC_NODES, value),
          context.nodes().confs(),
          List.of());
    } catch (InputException malformed) {
      throw new SlurmRefusal(SlurmError.INVALID_NODE_NAME);
    }
  }

  void afterEachExclusion(Runnable action) {
    afterExclusion = action;
  }

  /** The timer that now runs for the node, if one can ever end. */
  public Optional<PowerTimer> timerOf(Node node) {
    NodeClocks clocks = node.clocks();
    PowerTimer timer;
    if (node.has(NodeFlag.POWERING_UP)
        || (node.has(NodeFlag.REBOOT_ISSUED) && clocks.powerCall() != Clock.UNSET)) {
      timer = PowerTimer.from(clocks.powerCall(), ConfKey.RESUME_TIMEOUT, resumeTimeout(node));
    } else if (node.has(NodeFlag.POWERING_DOWN)) {
      timer = PowerTimer.from(clocks.powerCall(), ConfKey.SUSPEND_TIMEOUT, suspendTimeout(node));
    } else if (automatic && canSuspend(node) && !node.has(NodeFlag.POWERED_DOWN)) {
      timer = PowerTimer.from(clocks.lastBusy(), ConfKey.SUSPEND_TIME, suspendTime(node));
    } else {
      return Optional.empty();
    }
    return timer.end() < Clock.NEVER ? Optional.of(timer) : Optional.empty();
  }

  static boolean canSuspend(Node node) {
    BaseState base = node.status().base();
    return (base == BaseState.IDLE || base == BaseState.DOWN)
        && !node.hasJobs()
        && !node.status().isMarkedForReboot()
        && !node.isCompleting()
        && !node.has(NodeFlag.POWERING_UP)
        && !node.has(NodeFlag.POWERING_DOWN);
  }

  public long suspendTime(Node node) {
    return byNode.getOrDefault(node, global).suspendTime();
  }

  public long suspendTimeout(Node node) {
    return byNode.getOrDefault(node, global).suspendTimeout();
  }

  public long resumeTimeout(Node node) {
    return byNode.getOrDefault(node, global).resumeTimeout();
  }
}
