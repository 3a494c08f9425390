package ctldsim.protocol.job;

import com.google.common.collect.Lists;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.journal.Event;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A job's status was replaced. {@code before} is null for a new record.
 *
 * @param subject what the cause is about, such as the node that failed; empty if nothing
 */
public record JobChanged(
    JobCause cause, String subject, @Nullable JobStatus before, JobStatus after) implements Event {

  /** Whether the job began to hold resources. */
  public boolean started() {
    return after.holdsResources() && (before == null || !before.holdsResources());
  }

  /** Whether a run ended, for good or by a requeue. */
  public boolean stopped() {
    return before != null && before.holdsResources() && !after.holdsResources();
  }

  /** Whether a suspended job runs again. */
  public boolean resumed() {
    return cause == JobCause.RESUMED_BY_REQUEST || cause == JobCause.RESUMED_IN_TURN;
  }

  /** Whether a run goes on with fewer nodes. */
  public boolean resized() {
    return cause == JobCause.SHRUNK || cause == JobCause.LOST_NODE;
  }

  /** Whether the job reached a final state. */
  public boolean finished() {
    return after.isFinished() && (before == null || !before.isFinished());
  }

  /** Whether a running or finished job became pending again. */
  public boolean requeued() {
    return before != null && !before.isPending() && after.isPending();
  }

  @Override
  public String describe() {
    boolean stateChanged = before == null || before.shownState() != after.shownState();
    return "job "
        + after.id()
        + " "
        + fill(cause.sentence())
        + (stateChanged ? " (" + after.shownState() + ")" : "");
  }

  @Override
  public List<String> logLines() {
    List<String> lines = new ArrayList<>(Lists.transform(cause.logLines(), this::fill));
    Allocation allocation = after.allocation();
    if (cause == JobCause.SUBMITTED && after.request().isBatch()) {
      lines.add("_slurm_rpc_submit_batch_job: JobId=" + after.id());
    } else if (cause == JobCause.ALLOCATED && allocation != null) {
      allocationLine(allocation).map(this::fill).ifPresent(lines::add);
    } else if (cause == JobCause.CLEANED_UP && after.isPending()) {
      lines.add(fill("Requeuing {job}"));
    }
    return lines;
  }

  private static Optional<String> allocationLine(Allocation allocation) {
    return switch (allocation.source()) {
      case SUBMISSION -> Optional.of("sched: _slurm_rpc_allocate_resources {job} NodeList={nodes}");
      case MAIN_SCHEDULER ->
          Optional.of(
              "sched: Allocate {job} NodeList={nodes} #CPUs="
                  + allocation.tres().cpus()
                  + " Partition="
                  + allocation.partition());
      case BACKFILL -> Optional.empty();
    };
  }

  private String fill(String template) {
    Allocation allocation = after.allocation();
    String nodes =
        allocation != null && template.contains("{nodes}")
            ? HostList.compress(allocation.nodes())
            : "";
    return template
        .replace("{job}", after.logName())
        .replace("{nodes}", nodes)
        .replace("{subject}", subject);
  }

  @Override
  public boolean concernsJob(long jobId) {
    return after.id() == jobId;
  }

  @Override
  public boolean concernsNode(String nodeName) {
    Allocation allocation = after.allocation();
    return subject.equals(nodeName)
        || (allocation != null && allocation.shareOn(nodeName).isPresent());
  }
}
