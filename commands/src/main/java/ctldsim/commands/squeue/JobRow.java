package ctldsim.commands.squeue;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import ctldsim.protocol.job.ArrayPlace;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobSize;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.JobTiming;
import ctldsim.protocol.job.JobView;
import ctldsim.protocol.job.ResourceRequest;

/**
 * One line of the queue.
 *
 * @param job with the tasks that this line stands for
 * @param ranks the job's partitions, or the one that {@code --priority} gave this line
 */
record JobRow(
    String cluster,
    SqueueOptions options,
    JobView job,
    ImmutableList<JobView.Rank> ranks,
    String reason) {

  JobRow withTasks(ArrayPlace array) {
    return new JobRow(cluster, options, job.withTasks(array), ranks, reason);
  }

  JobRow withReason(String text) {
    return new JobRow(cluster, options, job, ranks, text);
  }

  JobRow inPartition(JobView.Rank rank) {
    return new JobRow(cluster, options, job, ImmutableList.of(rank), reason);
  }

  JobStatus status() {
    return job.status();
  }

  JobRequest request() {
    return job.request();
  }

  ResourceRequest resources() {
    return job.request().resources();
  }

  JobTiming times() {
    return job.times();
  }

  JobSize size() {
    return job.size();
  }

  String partitionText() {
    return String.join(",", Lists.transform(ranks, JobView.Rank::partition));
  }

  long priority() {
    return options.perPartition ? ranks.get(0).priority() : job.priority();
  }
}
