package ctldsim.simulation.why;

import ctldsim.commands.Explainer;
import ctldsim.protocol.job.JobStatus;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** Answers for the present moment of a cluster. Asking changes nothing. */
public final class Why implements Explainer {
  private final WhySources sources;

  public Why(WhySources sources) {
    this.sources = sources;
  }

  @Override
  public Collection<JobStatus> jobs() {
    return sources.events().jobs();
  }

  /** Empty if there has never been such a job. One that the controller has forgotten is known. */
  public Optional<Answer> job(long id) {
    return sources.events().job(id).map(last -> new JobAnswer(sources, last).answer());
  }

  /** Empty if slurm.conf has no such node. */
  public Optional<Answer> node(String name) {
    return NodeAnswer.of(sources, name);
  }

  /** A step by what follows its dot. Empty if there has never been such a job. */
  public Optional<Answer> step(long jobId, String suffix) {
    return sources.events().job(jobId).map(job -> new StepAnswer(sources, job, suffix).answer());
  }

  @Override
  public Optional<List<String>> explainJob(long id) {
    return job(id).map(this::linesOf);
  }

  @Override
  public Optional<List<String>> explainNode(String name) {
    return node(name).map(this::linesOf);
  }

  @Override
  public Optional<List<String>> explainStep(long jobId, String suffix) {
    return step(jobId, suffix).map(this::linesOf);
  }

  private List<String> linesOf(Answer answer) {
    return answer.lines(sources.clock().start());
  }
}
