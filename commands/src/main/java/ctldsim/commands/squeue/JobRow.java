package ctldsim.commands.squeue;

import com.google.common.collect.ImmutableList;
import ctldsim.commands.show.JobTimes;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.kernel.Clock;
import ctldsim.controller.Controller;
import ctldsim.controller.job.Job;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.ArrayPlace;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.PendingReason;
import ctldsim.protocol.job.ResourceRequest;

/**
 * One line of the queue.
 *
 * @param status the job's, with the tasks that this line stands for
 * @param partitions the job's, or the one that {@code --priority} gave this line
 */
record JobRow(
    Controller controller,
    SqueueOptions options,
    Job job,
    JobStatus status,
    ImmutableList<String> partitions,
    String reason) {

  JobRow withTasks(ArrayPlace array) {
    JobStatus narrowed = status.toBuilder().array(array).build();
    return new JobRow(controller, options, job, narrowed, partitions, reason);
  }

  JobRow withReason(String text) {
    return new JobRow(controller, options, job, status, partitions, text);
  }

  JobRow inPartition(String name) {
    return new JobRow(controller, options, job, status, ImmutableList.of(name), reason);
  }

  Context context() {
    return controller.context();
  }

  JobRequest request() {
    return status.request();
  }

  ResourceRequest resources() {
    return status.request().resources();
  }

  String partitionText() {
    return String.join(",", partitions);
  }

  long priority() {
    return partitions.stream().mapToLong(job::priorityIn).max().orElse(0);
  }

  long timeLimit() {
    return JobTimes.limit(status, context().partitions());
  }

  long timeUsed() {
    return JobTimes.used(status, context().now());
  }

  long timeLeft() {
    return timeLimit() == SlurmTime.INFINITE ? SlurmTime.INFINITE : timeLimit() - timeUsed();
  }

  long eligible() {
    boolean throttled = job.obstacle().reason().equals(PendingReason.ARRAY_TASK_LIMIT);
    return throttled ? Clock.UNSET : JobTimes.eligible(status);
  }

  long start() {
    return JobTimes.start(job, context().now());
  }

  long end() {
    return JobTimes.end(job, context().partitions(), context().now());
  }
}
