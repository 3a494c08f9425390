package ctldsim.protocol.job;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import ctldsim.common.conf.MemorySpec;
import ctldsim.common.message.JobScript;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A job as every command shows it. The controller derives each field, and commands only format it.
 *
 * @param obstacle why it waits, or why it ended badly
 * @param dependency the terms that are not yet fulfilled
 * @param ranks one for each partition that it shows: all of its own only while it is pending
 * @param priority in the partition that a scheduler last looked at; 0 while it is held
 * @param priorityByPartition one for each partition that it asked for, if each has its own
 * @param memory as it is shown, with its partition's default for each GPU
 * @param tresRequests TresPerNode, MemPerTres and the like, with its partition's defaults
 * @param plannedNodes where backfill expects it to start
 * @param completingNodes those of its nodes that still clean up
 * @param licenses those that it was given, each with its count
 * @param features its preference if its nodes meet that, and otherwise its constraint
 * @param resources only if the query asked for details, and the job has an allocation
 */
@RecordBuilder
public record JobView(
    JobStatus status,
    Obstacle obstacle,
    @Nullable String dependency,
    ImmutableList<Rank> ranks,
    long priority,
    ImmutableList<Rank> priorityByPartition,
    boolean requeue,
    JobTiming times,
    JobSize size,
    MemorySpec memory,
    ImmutableMap<String, String> tresRequests,
    OverSubscription overSubscribe,
    Exclusivity exclusive,
    ImmutableList<String> plannedNodes,
    ImmutableList<String> completingNodes,
    @Nullable String licenses,
    @Nullable String features,
    @Nullable JobResources resources) {

  /** A job's priority in one partition, and that partition's PriorityTier. */
  public record Rank(String partition, int tier, long priority) {}

  /** YES if the job shares CPUs or offers to, OK if its partition allows it, and else NO. */
  public enum OverSubscription {
    YES,
    OK,
    NO
  }

  public long id() {
    return status.id();
  }

  public Sluid sluid() {
    return Sluid.of(status);
  }

  public JobRequest request() {
    return status.request();
  }

  /**
   * A cluster without a database has no QOS, and shows the typed name while the job waits. So does
   * a job that names several.
   */
  public @Nullable String qos() {
    return (request().qos() == null || !request().qosChoices().isEmpty()) && status.isPending()
        ? request().submission().text(StoredOption.QOS)
        : request().qos();
  }

  public PendingReason reason() {
    return obstacle.reason();
  }

  public List<String> partitions() {
    return Lists.transform(ranks, Rank::partition);
  }

  /** The nodes that it shows: while it is COMPLETING, only those that it has not left. */
  public ImmutableList<String> nodes() {
    return completingNodes.isEmpty() && status.awaitedScript() != JobScript.EPILOG_SLURMCTLD
        ? status.nodes()
        : completingNodes;
  }

  /** The view of some of the tasks that share this record. */
  public JobView withTasks(ArrayPlace tasks) {
    return JobViewBuilder.builder(this).status(status.toBuilder().array(tasks).build()).build();
  }
}
