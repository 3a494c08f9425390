package ctldsim.controller.reservation;

import ctldsim.controller.job.Job;
import ctldsim.controller.select.Demand;
import ctldsim.protocol.job.ReservationUse;
import org.jspecify.annotations.Nullable;

/**
 * A pending job as a scheduler tries it: in one partition and QOS, and in one reservation or none.
 */
public interface Applicant {
  Job job();

  /** The job, or if it names several QOS, its stand-in in the one that is tried. */
  Job inQos();

  Demand demand();

  /** One of the reservations that the job names, or a MAGNETIC one that it may use. */
  @Nullable String reservation();

  /** The seconds of the shortest run that the job accepts. */
  long leastLength();

  /** Whether a MAGNETIC reservation tries a job that has named none. */
  default boolean isDrawnIn() {
    return reservation() != null && job().request().reservation() == null;
  }

  /** What its status is to say if it starts; null if its request says all. */
  default @Nullable ReservationUse use() {
    String name = reservation();
    return name == null || name.equals(job().request().reservation())
        ? null
        : new ReservationUse(name, isDrawnIn());
  }
}
