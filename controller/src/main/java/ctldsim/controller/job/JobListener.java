package ctldsim.controller.job;

import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobStatus;

/** A part of the controller that keeps track of jobs. It must not change a status when told. */
public interface JobListener {
  /** The changes that a listener hears of. Each job has five, so most take only some. */
  enum Scope {
    ALL,
    /** Of a job that is not finished both before and after. */
    UNFINISHED,
    /** Of a job that is pending before or after. */
    PENDING,
    /** Of a job that holds resources before or after. */
    RUNS,
    /** Of a component of a heterogeneous job. */
    COMPONENTS;

    @SuppressWarnings("EnumOrdinal") // The bits never leave the table of jobs.
    final int bit = 1 << ordinal();

    /** A bit for each scope that has {@code change}. */
    static int bitsOf(JobChanged change) {
      JobStatus after = change.after();
      JobStatus before = change.before() == null ? after : change.before();
      boolean isAftermath = change.before() != null && before.isFinished() && after.isFinished();
      return ALL.bit
          | (isAftermath ? 0 : UNFINISHED.bit)
          | (before.isPending() || after.isPending() ? PENDING.bit : 0)
          | (before.holdsResources() || after.holdsResources() ? RUNS.bit : 0)
          | (after.het() == null ? 0 : COMPONENTS.bit);
    }
  }

  void changed(Job job, JobChanged change);
}
