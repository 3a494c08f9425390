package ctldsim.protocol.explain;

import com.google.common.collect.ImmutableMap;
import ctldsim.common.conf.ConfKey;
import ctldsim.protocol.job.JobStatus;

/**
 * What places a job in the queue of one partition. The queue sorts by {@code preemptionRank}, by
 * having a reservation, by {@code tier}, by {@code priority}, and last by submit time and id.
 *
 * @param preemptionRank higher for a job whose QOS can preempt another's
 * @param points what each factor adds to the priority, by the key of its weight; empty under
 *     priority/basic
 */
public record QueueRank(
    JobStatus job,
    String partition,
    long preemptionRank,
    int tier,
    long priority,
    ImmutableMap<ConfKey, Long> points) {}
