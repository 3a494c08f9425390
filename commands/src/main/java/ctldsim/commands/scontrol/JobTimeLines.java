package ctldsim.commands.scontrol;

import ctldsim.commands.show.JobTimes;
import ctldsim.common.conf.PreemptMode;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.kernel.Clock;
import ctldsim.controller.Controller;
import ctldsim.controller.job.Job;
import ctldsim.controller.preempt.PreemptionPolicy;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.Allocation;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobStatus;
import java.util.ArrayList;
import java.util.List;

/** The lines of {@code scontrol show job} that give its times. */
final class JobTimeLines {
  private JobTimeLines() {}

  static List<String> of(Controller controller, Job job) {
    Context context = controller.context();
    JobStatus status = job.status();
    JobRequest request = job.request();
    List<String> lines = new ArrayList<>();
    long now = context.now();
    lines.add(
        "RunTime="
            + SlurmTime.padded(JobTimes.used(status, now))
            + " TimeLimit="
            + SlurmTime.padded(JobTimes.limit(status, context.partitions()))
            + " TimeMin="
            + (request.timeMin().isEmpty()
                ? "N/A"
                : SlurmTime.padded(request.timeMin().getAsLong())));
    boolean waitsForBegin = status.isPending() && status.beginTime() > now;
    long eligible = waitsForBegin ? status.beginTime() : status.eligibleTime();
    lines.add("SubmitTime=" + moment(status.submitTime()) + " EligibleTime=" + moment(eligible));
    lines.add("AccrueTime=" + moment(status.eligibleTime()));
    boolean endless = status.holdsResources() && status.timeLimit().orElse(0) == SlurmTime.INFINITE;
    lines.add(
        "StartTime="
            + moment(JobTimes.start(job, now))
            + " EndTime="
            + moment(endless ? Clock.NEVER : JobTimes.end(job, context.partitions(), now))
            + " Deadline="
            + (request.deadline() == Clock.UNSET ? "N/A" : moment(request.deadline())));
    if (!status.isPending() && isPreemptible(controller.preemption(), job)) {
      lines.add(
          "PreemptEligibleTime="
              + moment(
                  status.allocation() == null
                      ? status.startTime()
                      : controller.preemption().preemptableFrom(job))
              + " PreemptTime="
              + (status.preemptTime() == Clock.UNSET ? "None" : moment(status.preemptTime())));
    }
    Allocation allocation = status.allocation();
    boolean backfilled = allocation != null && allocation.source() == Allocation.Source.BACKFILL;
    lines.add(
        "SuspendTime=None SecsPreSuspend=0 LastSchedEval="
            + moment(job.lastConsidered())
            + " Scheduler="
            + (backfilled ? "Backfill" : "Main"));
    return lines;
  }

  private static boolean isPreemptible(PreemptionPolicy policy, Job job) {
    return policy.isEnabled() && policy.modeOf(job) != PreemptMode.OFF;
  }

  static String moment(long moment) {
    return moment == Clock.UNSET || moment >= Clock.NEVER ? "Unknown" : SlurmTime.moment(moment);
  }
}
