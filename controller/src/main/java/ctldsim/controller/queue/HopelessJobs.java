package ctldsim.controller.queue;

import ctldsim.common.conf.ConfWord;
import ctldsim.common.conf.SlurmConf;
import ctldsim.controller.job.Job;
import ctldsim.controller.lifecycle.JobEnder;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.job.Obstacle;
import ctldsim.protocol.job.ReasonCode;
import java.util.Objects;

/** Ends the pending jobs that the queue finds can never start. */
public final class HopelessJobs {
  private final JobEnder ender;
  private final boolean killsInvalidDependencies;

  public HopelessJobs(SlurmConf conf, JobEnder ender) {
    this.ender = ender;
    this.killsInvalidDependencies = conf.has(ConfWord.KILL_INVALID_DEPEND);
  }

  /** Ends the job if {@code obstacle} is one that Slurm does not let a job wait on. */
  void endIfHopeless(Job job, Obstacle obstacle) {
    ReasonCode reason = obstacle.reason().code();
    if (reason == ReasonCode.DEADLINE) {
      ender.giveUp(job, JobState.DEADLINE, JobCause.MISSED_DEADLINE, obstacle);
    } else if (reason == ReasonCode.DEPENDENCY_NEVER_SATISFIED
        && Objects.requireNonNullElse(
            job.request().killOnInvalidDependency(), killsInvalidDependencies)) {
      ender.giveUp(job, JobState.CANCELLED, JobCause.DEPENDENCY_FAILED, obstacle);
    }
  }
}
