package ctldsim.controller.preempt;

import ctldsim.common.conf.PreemptMode;
import ctldsim.controller.job.Job;
import ctldsim.controller.partition.Partition;
import java.util.Optional;

/** What one PreemptType decides. */
interface PreemptRule {
  /** Whether {@code preemptor}, if it ran in {@code partition}, may preempt {@code victim}. */
  boolean allows(Job preemptor, Partition partition, Job victim);

  /** Victims of a lower standing are taken first. */
  long standing(Job victim);

  /** The victim's own mode, or empty if it leaves that to the cluster. */
  Optional<PreemptMode> mode(Job victim);

  long grace(Job victim);

  /**
   * Higher for a job that can preempt another, where the rest of the queue's order does not see to
   * it.
   */
  long queueRank(Job job);
}
