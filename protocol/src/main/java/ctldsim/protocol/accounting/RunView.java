package ctldsim.protocol.accounting;

import com.google.common.collect.ImmutableList;
import ctldsim.common.process.ExitStatus;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.PendingReason;
import io.soabase.recordbuilder.core.RecordBuilder;

/**
 * What accounting knows of one run of a job, from its submission or requeue to its end. A moment
 * that has not come is {@code Clock.UNSET}.
 *
 * @param status the job as it last was in this run; it has an allocation only if the run began
 * @param state the name of a job state, REQUEUED or RESIZING
 * @param associationId 0 if the job has no association
 * @param throttled whether it waits because enough of its array's tasks run
 * @param reason the last thing other than its turn that kept it waiting
 * @param derivedExit the worst exit among the steps that srun made
 * @param failedNode the node whose failure ended it; empty if none did
 * @param suspensions the spans for which the run was suspended; an open one lasts until {@code
 *     Clock.NEVER}
 * @param steps those that the query asked for, with the batch and extern steps first
 */
@RecordBuilder
public record RunView(
    JobStatus status,
    String state,
    long associationId,
    String qos,
    long qosId,
    long eligible,
    boolean throttled,
    long start,
    long end,
    long priority,
    PendingReason reason,
    ExitStatus exit,
    ExitStatus derivedExit,
    String failedNode,
    ImmutableList<TimeWindow> suspensions,
    ImmutableList<RecordedStep> steps) {}
