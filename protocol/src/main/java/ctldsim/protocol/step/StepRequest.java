package ctldsim.protocol.step;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.message.JobRun;
import ctldsim.common.process.User;
import ctldsim.protocol.job.GresRequest;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.ResourceRequest;
import ctldsim.protocol.job.Submission;
import ctldsim.protocol.job.TaskDistribution;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * What one srun asks of its job.
 *
 * @param srun tells this srun from the others that wait on the job
 * @param id that of the earlier parts, if this is a later part of a heterogeneous step
 * @param hetComponent which part it is of a heterogeneous step within one plain job
 * @param resources with both node counts set; no task count means as many as fit
 * @param inheritsGres whether the job's own GRES request stands in for the step's
 * @param exact whether it takes only the CPUs that its tasks need, instead of all on its nodes
 * @param overlap whether it holds nothing, and so waits for nothing
 * @param distribution null for the default
 * @param relative the place in the job of the first node that it may use
 * @param timeLimit seconds, or {@code SlurmTime.INFINITE}
 * @param noKill whether it outlives the failure of one of its nodes
 * @param submission whose {@code tres} has lines such as TresPerStep and TresPerNode
 */
@RecordBuilder
public record StepRequest(
    JobRun run,
    long srun,
    OptionalInt id,
    OptionalInt hetComponent,
    User user,
    String name,
    ResourceRequest resources,
    boolean inheritsGres,
    boolean exact,
    boolean overlap,
    @Nullable TaskDistribution distribution,
    OptionalInt relative,
    long timeLimit,
    boolean noKill,
    Submission submission) {

  /** A request for one task on one node, with no option given. */
  public static StepRequestBuilder builder(JobStatus job, String name) {
    return StepRequestBuilder.builder()
        .run(job.run())
        .user(job.request().user())
        .name(name)
        .resources(ResourceRequest.DEFAULT.toBuilder().minNodes(1).maxNodes(1).tasks(1).build())
        .inheritsGres(true)
        .id(OptionalInt.empty())
        .hetComponent(OptionalInt.empty())
        .relative(OptionalInt.empty())
        .timeLimit(SlurmTime.INFINITE)
        .submission(Submission.DEFAULT);
  }

  /** This request with the GRES of {@code job}, if it names none itself. */
  public StepRequest inheritingFrom(JobRequest job) {
    if (!inheritsGres) {
      return this;
    }
    Map<String, String> lines = new LinkedHashMap<>();
    job.submission()
        .tres()
        .forEach(
            (key, text) -> {
              if (key.startsWith("TresPer")) {
                lines.put(key.replace("PerJob", "PerStep"), text);
              }
            });
    submission
        .tres()
        .forEach(
            (key, text) -> {
              if (!key.startsWith("TresPer")) {
                lines.put(key, text);
              }
            });
    return StepRequestBuilder.builder(this)
        .resources(resources.toBuilder().gres(job.resources().gres()).build())
        .submission(submission.toBuilder().tres(ImmutableMap.copyOf(lines)).build())
        .build();
  }

  /** Of several counts for one GRES, that for a node wins, then that for a task. */
  public StepRequest withOneCountEach() {
    ImmutableList.Builder<GresRequest> all = ImmutableList.builder();
    for (GresRequest gres : resources.gres()) {
      long perNode =
          Math.max(gres.perNode(), gres.perSocket() * Math.max(1, resources.socketsPerNode()));
      long perTask = perNode > 0 ? 0 : gres.perTask();
      long perStep = perNode + perTask > 0 ? 0 : gres.perJob();
      all.add(new GresRequest(gres.name(), gres.type(), perNode, perStep, perTask, 0));
    }
    return StepRequestBuilder.builder(this)
        .resources(resources.toBuilder().gres(all.build()).build())
        .build();
  }
}
