package ctldsim.protocol.accounting;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Range;
import ctldsim.protocol.job.Allocation;
import ctldsim.protocol.job.ArrayPlace;
import ctldsim.protocol.job.JobRef;
import ctldsim.protocol.job.JobStatus;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Chooses recorded runs. A run must match one item of each list that is not empty.
 *
 * @param states which it must have been in within the window
 * @param users by name or number; so are {@code groups}
 * @param features all of which its constraint must name
 * @param startedBy the schedulers, of which one must have started it
 * @param wholeHetJobs whether any component brings all others; null if only the first does, by its
 *     id
 * @param withDuplicates every run of a requeued job, not only its last
 */
@RecordBuilder
public record RunQuery(
    TimeWindow window,
    ImmutableList<JobRef> jobs,
    ImmutableList<String> states,
    ImmutableList<String> clusters,
    ImmutableList<String> users,
    ImmutableList<String> groups,
    ImmutableList<String> accounts,
    ImmutableList<String> associationIds,
    ImmutableList<String> names,
    ImmutableList<String> qos,
    ImmutableList<String> wckeys,
    ImmutableList<String> partitions,
    ImmutableList<String> reasons,
    ImmutableList<String> features,
    ImmutableList<String> nodes,
    ImmutableList<Allocation.Source> startedBy,
    Optional<Range<Long>> cpuCount,
    Optional<Range<Long>> nodeCount,
    Optional<Range<Long>> timeLimit,
    @Nullable Boolean wholeHetJobs,
    boolean withDuplicates) {

  /** A builder that starts with the last run of every job. */
  public static RunQueryBuilder builder() {
    return RunQueryBuilder.builder()
        .window(TimeWindow.ALWAYS)
        .jobs(ImmutableList.of())
        .states(ImmutableList.of())
        .clusters(ImmutableList.of())
        .users(ImmutableList.of())
        .groups(ImmutableList.of())
        .accounts(ImmutableList.of())
        .associationIds(ImmutableList.of())
        .names(ImmutableList.of())
        .qos(ImmutableList.of())
        .wckeys(ImmutableList.of())
        .partitions(ImmutableList.of())
        .reasons(ImmutableList.of())
        .features(ImmutableList.of())
        .nodes(ImmutableList.of())
        .startedBy(ImmutableList.of())
        .cpuCount(Optional.empty())
        .nodeCount(Optional.empty())
        .timeLimit(Optional.empty());
  }

  /** The asked ids that name a record. A task without a record of its own is not found. */
  public Stream<JobRef> naming(JobStatus job) {
    ArrayPlace array = job.array();
    boolean gathered = array != null && array.gathered();
    boolean needsOwnId = Boolean.FALSE.equals(wholeHetJobs);
    return jobs.stream()
        .filter(ref -> ref.matches(job) && (!gathered || ref.tasks().isEmpty()))
        .filter(ref -> !needsOwnId || !ref.namesOnlyLeaderOf(job));
  }
}
