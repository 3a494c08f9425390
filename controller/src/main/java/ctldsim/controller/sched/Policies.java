package ctldsim.controller.sched;

import ctldsim.controller.accounting.AccountingPolicy;
import ctldsim.controller.job.Job;
import ctldsim.controller.license.Licenses;
import ctldsim.controller.lifecycle.JobArrays;
import ctldsim.controller.queue.QueueEntry;
import ctldsim.controller.reservation.Reservations;
import ctldsim.protocol.job.Allocation;
import ctldsim.protocol.job.Obstacle;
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
    return arrays
        .throttle(job)
        .or(() -> accounting.obstacleTo(job, entry.partition(), job.status().requested()))
        .or(() -> licenses.obstacleTo(job));
  }

  /** What stops the job once it is known what it would really be given, such as a whole node. */
  public Optional<Obstacle> limitOn(QueueEntry entry, Allocation allocation) {
    return accounting.obstacleTo(
        entry.job(), entry.partition(), allocation.tres(), allocation.nodes());
  }
}
