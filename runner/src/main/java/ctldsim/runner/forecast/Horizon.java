package ctldsim.runner.forecast;

import ctldsim.common.format.SlurmTime;
import ctldsim.common.journal.Entry;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.reservation.ReservationView;

/** The moment after which a job that still waits is said never to start. */
final class Horizon {
  private static final long DAY = 86_400;

  /** For so long after the last thing that is due, decaying usage may still lift a limit. */
  private static final long PATIENCE = 7 * DAY;

  /** A reservation that ends later is taken for a permanent one. */
  private static final long FURTHEST_RESERVATION = 90 * DAY;

  /** Jobs that are requeued again and again would otherwise never let the play end. */
  private static final long FURTHEST = 5 * 365 * DAY;

  private final long beginning;
  private long lastDue;

  Horizon(long beginning) {
    this.beginning = beginning;
    this.lastDue = beginning;
  }

  void read(Entry entry) {
    if (entry.event() instanceof JobChanged change) {
      JobStatus job = change.after();
      if (job.executes() && job.timeLimit().orElse(SlurmTime.INFINITE) < SlurmTime.INFINITE) {
        lastDue = Math.max(lastDue, job.endTime());
      } else if (job.isPending()) {
        lastDue = Math.max(lastDue, job.request().begin());
      } else if (change.finished()) {
        lastDue = Math.max(lastDue, entry.time());
      }
    }
  }

  void include(ReservationView reservation) {
    for (long moment :
        new long[] {reservation.reservation().start(), reservation.reservation().end()}) {
      if (moment <= beginning + FURTHEST_RESERVATION) {
        lastDue = Math.max(lastDue, moment);
      }
    }
  }

  long moment() {
    return Math.min(lastDue + PATIENCE, beginning + FURTHEST);
  }
}
