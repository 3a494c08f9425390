package ctldsim.controller.slurmdbd;

import com.google.common.collect.ImmutableList;
import ctldsim.common.kernel.Clock;
import ctldsim.protocol.accounting.TimeWindow;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.Suspension;
import java.util.ArrayList;
import java.util.List;

/** When one run of a job was suspended. The records of a run that was resized share it. */
final class SuspendedSpans {
  private final List<TimeWindow> closed = new ArrayList<>(0);
  private long openSince = Clock.UNSET;

  /** A job that ends while it is suspended ends when it was suspended, so that span is dropped. */
  void follow(JobStatus job) {
    if (isOpen() && job.executes()) {
      closed.add(new TimeWindow(openSince, job.suspension().since()));
    }
    openSince = job.isSuspended() ? job.suspension().since() : Clock.UNSET;
  }

  /** Counts the suspensions that ended before a snapshot as one, which ends with the last. */
  void restore(JobStatus job) {
    Suspension known = job.suspension();
    if (known.earlier() > 0) {
      closed.add(new TimeWindow(known.since() - known.earlier(), known.since()));
    }
  }

  boolean isOpen() {
    return openSince != Clock.UNSET;
  }

  ImmutableList<TimeWindow> all() {
    ImmutableList.Builder<TimeWindow> all = ImmutableList.<TimeWindow>builder().addAll(closed);
    return isOpen() ? all.add(new TimeWindow(openSince, Clock.NEVER)).build() : all.build();
  }
}
