package ctldsim.controller.queue;

import ctldsim.common.kernel.Clock;
import ctldsim.controller.job.Job;
import ctldsim.controller.partition.Partition;
import ctldsim.protocol.job.Obstacle;
import java.util.Optional;
import java.util.Set;

/**
 * One thing that can keep a pending job out of the queue. The queue remembers the answer, so a rule
 * must name every change that can alter it. A rule only answers, and changes no job.
 */
interface StartRule {
  /** The changes that can lift its obstacle, or raise one. */
  Set<Change> liftedBy();

  /** For a rule that names {@link Change#TIME}: when the mere passing of time next matters. */
  default long nextChange(Job job) {
    return Clock.NEVER;
  }

  /** A rule that holds in all of a job's partitions. A job is eligible once it passes them all. */
  interface ForJob extends StartRule {
    Optional<Obstacle> obstacleTo(Job job);
  }

  /** A rule that is asked for each of a job's partitions. */
  interface ForPartition extends StartRule {
    Optional<Obstacle> obstacleTo(Job job, Partition partition);
  }
}
