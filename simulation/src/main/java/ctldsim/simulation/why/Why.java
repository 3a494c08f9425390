package ctldsim.simulation.why;

import ctldsim.commands.Cluster;
import java.util.Optional;

/** Answers for the present moment of a cluster. Asking changes nothing. */
public final class Why {
  private final Cluster cluster;

  public Why(Cluster cluster) {
    this.cluster = cluster;
  }

  /** Empty if there has never been such a job. One that the controller has forgotten is known. */
  public Optional<Answer> job(long id) {
    return cluster.casebook().job(id).map(last -> new JobAnswer(cluster, last).answer());
  }

  /** Empty if slurm.conf has no such node. */
  public Optional<Answer> node(String name) {
    return NodeAnswer.of(cluster, name);
  }

  /** A step by what follows its dot. Empty if there has never been such a job. */
  public Optional<Answer> step(long jobId, String suffix) {
    return cluster.casebook().job(jobId).map(job -> new StepAnswer(cluster, job, suffix).answer());
  }
}
