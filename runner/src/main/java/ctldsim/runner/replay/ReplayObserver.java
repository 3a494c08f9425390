package ctldsim.runner.replay;

import ctldsim.common.error.Notice;
import ctldsim.runner.workload.TraceJob;
import ctldsim.runner.workload.Workload;
import ctldsim.simulation.Simulation;

/** Follows a replay as it runs. */
public interface ReplayObserver {
  /** The cluster is about to start. This is the moment to subscribe to its journal. */
  default void beginning(Simulation simulation, Workload workload) {}

  /** The controller has accepted a job, and given it an id. */
  default void submitted(long slurmId, TraceJob job) {}

  /** The cluster would not take a job. */
  default void refused(TraceJob job) {}

  /** A job has reached its final state, or the replay has stopped waiting for it. */
  default void ended(JobOutcome outcome) {}

  default void notice(Notice notice) {}

  /** So much of a stage of the work is done. The total is 0 if it is not known. */
  default void progress(String stage, long done, long total) {}
}
