package ctldsim.runner.replay;

import com.google.common.collect.ImmutableMap;
import ctldsim.nodesim.cloud.Bill;
import ctldsim.protocol.job.JobState;

/**
 * What a replay measured.
 *
 * @param partitions those that had jobs, in the order of slurm.conf
 * @param groups of the groupings that were asked for, by name
 * @param states how many jobs ended in each state; PENDING for those that could never start
 * @param skipped how many of the trace's jobs were not submitted, by cause
 * @param bill of the machines, until those that the last jobs left idle are gone
 */
public record ReplayResult(
    Measures overall,
    ImmutableMap<String, Measures> partitions,
    ImmutableMap<JobGrouping, ImmutableMap<String, Measures>> groups,
    ImmutableMap<JobState, Long> states,
    ImmutableMap<String, Long> skipped,
    boolean hasGpus,
    Bill bill) {

  public long skippedInAll() {
    return skipped.values().stream().mapToLong(Long::longValue).sum();
  }
}
