package ctldsim.commands;

import ctldsim.protocol.job.JobStatus;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/**
 * Gives the lines that {@code why} prints. Unlike Slurm, it also sees the machines and the past.
 */
public interface Explainer {
  /** The last status of every job that there has been, by id. */
  Collection<JobStatus> jobs();

  /** Empty if there has never been such a job. */
  Optional<List<String>> explainJob(long id);

  /** Empty if slurm.conf has no such node. */
  Optional<List<String>> explainNode(String name);

  /** A step by what follows its dot. Empty if there has never been such a job. */
  Optional<List<String>> explainStep(long jobId, String suffix);
}
