package ctldsim.controller.power;

import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.PartitionConf;
import ctldsim.common.kernel.Clock;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeClocks;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.state.Context;
import ctldsim.protocol.node.BaseState;
import ctldsim.protocol.node.NodeFlag;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;

/**
 * The three power timers of each node. A partition's value replaces the global one, the largest
 * wins among partitions, and a SuspendTime on the NodeName line beats them all.
 */
public final class PowerSettings {
  private final Context context;
  private final long[] suspendTime;
  private final long[] suspendTimeout;
  private final long[] resumeTimeout;
  private final boolean automatic;

  public PowerSettings(Context context) {
    this.context = context;
    this.suspendTime = perNode(ConfKey.SUSPEND_TIME, PartitionConf::suspendTime);
    this.suspendTimeout = perNode(ConfKey.SUSPEND_TIMEOUT, PartitionConf::suspendTimeout);
    this.resumeTimeout = perNode(ConfKey.RESUME_TIMEOUT, PartitionConf::resumeTimeout);
    for (Node node : context.nodes().all()) {
      node.conf().suspendTime().ifPresent(own -> suspendTime[node.index()] = own);
    }
    this.automatic = context.conf().savesPower();
  }

  private long[] perNode(ConfKey key, Function<PartitionConf, OptionalLong> own) {
    long[] values = new long[context.nodes().size()];
    Arrays.fill(values, -1);
    for (Partition partition : context.partitions().all()) {
      own.apply(partition.conf())
          .ifPresent(
              value ->
                  partition.nodes().stream()
                      .forEach(index -> values[index] = Math.max(values[index], value)));
    }
    long global = context.conf().seconds(key);
    Arrays.setAll(values, index -> values[index] < 0 ? global : values[index]);
    return values;
  }

  /**
   * Whether jobs and idleness power nodes up and down. It takes both programs and a SuspendTime.
   */
  public boolean isAutomatic() {
    return automatic;
  }

  /** The timer that now runs for the node, if one can ever end. */
  public Optional<PowerTimer> timerOf(Node node) {
    NodeClocks clocks = node.clocks();
    PowerTimer timer;
    if (node.has(NodeFlag.POWERING_UP)) {
      timer = PowerTimer.from(clocks.powerCall, ConfKey.RESUME_TIMEOUT, resumeTimeout(node));
    } else if (node.has(NodeFlag.POWERING_DOWN)) {
      timer = PowerTimer.from(clocks.powerCall, ConfKey.SUSPEND_TIMEOUT, suspendTimeout(node));
    } else if (automatic && canSuspend(node) && !node.has(NodeFlag.POWERED_DOWN)) {
      timer = PowerTimer.from(clocks.lastBusy, ConfKey.SUSPEND_TIME, suspendTime(node));
    } else {
      return Optional.empty();
    }
    return timer.end() < Clock.NEVER ? Optional.of(timer) : Optional.empty();
  }

  static boolean canSuspend(Node node) {
    BaseState base = node.status().base();
    return (base == BaseState.IDLE || base == BaseState.DOWN)
        && node.usage().isIdle()
        && !node.isCompleting()
        && !node.has(NodeFlag.POWERING_UP)
        && !node.has(NodeFlag.POWERING_DOWN);
  }

  public long suspendTime(Node node) {
    return suspendTime[node.index()];
  }

  public long suspendTimeout(Node node) {
    return suspendTimeout[node.index()];
  }

  public long resumeTimeout(Node node) {
    return resumeTimeout[node.index()];
  }
}
