package ctldsim.protocol.step;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import ctldsim.protocol.Tres;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.TaskDistribution;

/**
 * A step that has started.
 *
 * @param id counted from 0 in each run, or {@link #BATCH} or {@link #EXTERN}
 * @param request with the GRES that it inherited
 * @param suspendedBefore for how many seconds its job had been suspended when it started
 * @param tres as accounting records it; for the batch step, the job's share of its first node
 */
public record Step(
    int id,
    StepRequest request,
    String partition,
    long startTime,
    long suspendedBefore,
    TaskDistribution distribution,
    ImmutableList<StepShare> shares,
    Tres tres) {
  /** The batch script. */
  public static final int BATCH = -1;

  /** What PrologFlags=Contain keeps on every node of a job. */
  public static final int EXTERN = -2;

  public Step withTimeLimit(long seconds) {
    StepRequest limited = StepRequestBuilder.builder(request).timeLimit(seconds).build();
    return new Step(id, limited, partition, startTime, suspendedBefore, distribution, shares, tres);
  }

  public long jobId() {
    return request.run().jobId();
  }

  public String name() {
    return request.name();
  }

  /** What tells it from the other parts of a heterogeneous step, which have the same id. */
  public int component() {
    return request.hetComponent().orElse(0);
  }

  /** For how many seconds it has run by {@code now}, which leaves out its job's suspensions. */
  public long ranBy(long now, JobStatus job) {
    return now - startTime - Math.max(0, job.suspendedBy(now) - suspendedBefore);
  }

  /** Whether an srun made it. */
  public boolean isNumbered() {
    return id >= 0;
  }

  /** What follows the dot in {@code 7.0} and {@code 7.batch}. */
  public String suffix() {
    return isNumbered() ? Integer.toString(id) : name();
  }

  /** Such as {@code 7.0}. */
  public String fullId() {
    return jobId() + "." + suffix();
  }

  public ImmutableList<String> nodes() {
    return ImmutableList.copyOf(Lists.transform(shares, StepShare::node));
  }

  public int tasks() {
    return shares.stream().mapToInt(share -> share.tasks().length()).sum();
  }

  /** Whether what it has is kept from the job's other steps. */
  public boolean holdsResources() {
    return isNumbered() && !request.overlap();
  }
}
