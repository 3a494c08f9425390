package ctldsim.protocol.node;

import com.google.common.collect.ImmutableList;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.process.User;
import ctldsim.protocol.Tres;
import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/**
 * A node at one moment, as clients are told of it. Memory is in MiB, and a moment that has not come
 * is {@code Clock.UNSET}.
 *
 * @param conf its NodeName line, with the weight and features that scontrol has set since
 * @param status with what its jobs and backfill's plans make of it, such as MIXED and PLANNED
 * @param nextState what it becomes after a reboot that was asked for
 * @param slurmd null until it has registered
 * @param effectiveCpus its CPUs, less those of specialized cores
 * @param gres such as {@code gpu:a100:4(S:0)}; empty if it has none, and so is {@code gresUsed}
 * @param owner the user to whom {@code --exclusive=user} has given it
 * @param restrictedCores such as {@code 0-3,8-11}, once RestrictedCoresPerGPU is in force
 * @param jobs the ids of those that hold a share of it, in the order of their allocation
 * @param reservation the one that has it now
 * @param suspendTime seconds, or {@code SlurmTime.INFINITE}
 */
@RecordBuilder
public record NodeView(
    NodeConf conf,
    NodeStatus status,
    NextState nextState,
    NodeNotes notes,
    @Nullable SlurmdReport slurmd,
    ImmutableList<String> activeFeatures,
    ImmutableList<String> partitions,
    int effectiveCpus,
    int allocatedCpus,
    long allocatedMemory,
    String gres,
    String gresUsed,
    Tres configuredTres,
    Tres allocatedTres,
    @Nullable User owner,
    @Nullable String mcsLabel,
    @Nullable String restrictedCores,
    ImmutableList<Long> jobs,
    @Nullable String reservation,
    long lastBusy,
    long resumeAfter,
    long suspendTime) {

  /** What a node's last registration told of its machine. */
  public record SlurmdReport(
      String architecture, String version, long freeMemory, long bootTime, long startTime) {}

  public String name() {
    return conf.name();
  }
}
