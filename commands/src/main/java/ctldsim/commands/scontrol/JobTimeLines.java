package ctldsim.commands.scontrol;

import ctldsim.commands.show.ListingStyle;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.kernel.Clock;
import ctldsim.protocol.job.Allocation;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.JobTiming;
import ctldsim.protocol.job.JobView;
import ctldsim.protocol.job.Suspension;
import java.util.ArrayList;
import java.util.List;

/** The lines of {@code scontrol show job} that give its times. */
final class JobTimeLines {
  private JobTimeLines() {}

  static List<String> of(JobView job, ListingStyle style) {
    JobTiming times = job.times();
    JobStatus status = job.status();
    JobRequest request = job.request();
    List<String> lines = new ArrayList<>();

    lines.add(
        "RunTime="
            + SlurmTime.padded(times.used())
            + " TimeLimit="
            + SlurmTime.padded(times.limit())
            + " TimeMin="
            + (request.timeMin().isEmpty()
                ? "N/A"
                : SlurmTime.padded(request.timeMin().getAsLong())));
    lines.add(
        "SubmitTime="
            + style.moment(status.submitTime())
            + " EligibleTime="
            + style.moment(times.eligible()));
    lines.add("AccrueTime=" + style.moment(times.accrue()));
    if (status.resizeTime() != Clock.UNSET) {
      lines.add("ResizeTime=" + style.moment(status.resizeTime()));
    }
    lines.add(
        "StartTime="
            + style.moment(times.start())
            + " EndTime="
            + style.moment(times.end())
            + " Deadline="
            + (request.deadline() == Clock.UNSET ? "N/A" : style.moment(request.deadline())));
    if (times.preemptable().isPresent()) {
      lines.add(
          "PreemptEligibleTime="
              + style.moment(times.preemptable().getAsLong())
              + " PreemptTime="
              + (status.preemptTime() == Clock.UNSET
                  ? "None"
                  : style.moment(status.preemptTime())));
    }
    Allocation allocation = status.allocation();
    boolean backfilled = allocation != null && allocation.source() == Allocation.Source.BACKFILL;
    Suspension suspension = status.suspension();
    lines.add(
        "SuspendTime="
            + (suspension.hasHappened() ? style.moment(suspension.since()) : "None")
            + " SecsPreSuspend="
            + suspension.ranBefore()
            + " LastSchedEval="
            + style.moment(times.lastConsidered())
            + " Scheduler="
            + (backfilled ? "Backfill" : "Main"));
    return lines;
  }
}
