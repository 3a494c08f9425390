package ctldsim.controller.sched;

import ctldsim.controller.accounting.AccountingPolicy;
import ctldsim.controller.job.Job;
import ctldsim.controller.license.Licenses;
import ctldsim.controller.lifecycle.JobArrays;
import ctldsim.controller.queue.QueueEntry;
import ctldsim.controller.reservation.Reservations;
import ctldsim.protocol.job.Allocation;
import ctldsim.protocol.job.Obstacle;
import ctldsim.protocol.job.PendingReason;
import ctldsim.protocol.job.ReasonCategory;
import java.util.Optional;

/** The rules, other than the fit of nodes, that can keep an eligible job from starting. */
public record Policies(
    JobArrays arrays,
    Reservations reservations,
    Licenses licenses,
    AccountingPolicy accounting,
    CompleteWait completeWait) {
  /** What stops the job now, judged by what it asks for. Reservations are asked separately. */
  public Optional<Obstacle> limitOn(QueueEntry entry) {
    Job job = entry.job();
    Optional<Obstacle> limit = entry.isOfArray() ? arrays.throttle(job) : Optional.empty();
    if (limit.isEmpty() && accounting.limits().areEnforced()) {
      limit =
          accounting
              .limits()
              .obstacleTo(entry.inQos(), entry.partition(), job.status().requested());
    }
    return limit.isEmpty() && entry.needsLicenses()
        ? licenses.obstacleTo(job, entry.reservation(), entry.leastLength())
        : limit;
  }

  /** The same for backfill, which under {@code bf_licenses} plans for licenses that are in use. */
  public Optional<Obstacle> limitOnPlan(QueueEntry entry) {
    Optional<Obstacle> limit = limitOn(entry);
    return limit.isPresent()
            && limit.get().reason().equals(PendingReason.LICENSES)
            && licenses.arePlanned()
        ? Optional.empty()
        : limit;
  }

  /**
   * Whether a lack of nodes is told in place of this {@code limit} of the job's. Slurm tests the
   * limits on TRES only once it has found nodes (scenario missing-nodes-come-before-tres-limits).
   */
  public boolean comesAfterNodes(Obstacle limit, QueueEntry entry) {
    return limit.reason().category() == ReasonCategory.ACCOUNTING_LIMIT
        && accounting.limits().obstacleAtSubmission(entry.inQos(), entry.partition()).isEmpty();
  }

  /** What stops the job once it is known what it would really be given, such as a whole node. */
  public Optional<Obstacle> limitOn(QueueEntry entry, Allocation allocation) {
    return accounting.limits().areEnforced()
        ? accounting
            .limits()
            .obstacleTo(entry.inQos(), entry.partition(), allocation.tres(), allocation.nodes())
        : Optional.empty();
  }
}
