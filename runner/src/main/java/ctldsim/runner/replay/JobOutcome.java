package ctldsim.runner.replay;

import ctldsim.protocol.job.Allocation;
import ctldsim.protocol.job.JobStatus;
import ctldsim.runner.workload.TraceJob;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * What became of one job. Moments are seconds from the first submission.
 *
 * @param status as the controller last had it
 * @param start of its last run, as sacct would report it; empty, like {@code end}, if it is pending
 * @param configuring seconds for which it held nodes that were not yet up, over all its runs
 * @param recordedStart when the trace says that it really started
 */
public record JobOutcome(
    TraceJob job,
    JobStatus status,
    long submit,
    OptionalLong start,
    OptionalLong end,
    long configuring,
    OptionalLong recordedStart) {

  /** The partition that it ran in, or else the first that it waited in. */
  public String partition() {
    return status.partitions().get(0);
  }

  /** What its last run was given, or null if it never had one. */
  public @Nullable Allocation allocation() {
    return start.isPresent() ? status.allocation() : null;
  }
}
