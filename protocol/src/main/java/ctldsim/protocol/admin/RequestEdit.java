package ctldsim.protocol.admin;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import ctldsim.common.conf.MemorySpec;
import ctldsim.protocol.job.ResourceRequest;
import ctldsim.protocol.job.StoredOption;
import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/**
 * The part of an update that changes what a job asked for. Its fields are those of {@link
 * JobRequest}. Null leaves a value alone, and empty text clears it.
 *
 * @param words the settings as they were typed, for the journal
 * @param cpus the fewest CPUs of the job in all
 * @param gres the items that replace its GRES on each node, as they were typed
 */
@RecordBuilder
public record RequestEdit(
    String words,
    @Nullable String name,
    @Nullable String comment,
    @Nullable Boolean requeue,
    @Nullable Long begin,
    @Nullable ImmutableList<String> partitions,
    @Nullable String account,
    @Nullable String qos,
    @Nullable String reservation,
    @Nullable String dependency,
    @Nullable String licenses,
    @Nullable Integer minNodes,
    @Nullable Integer maxNodes,
    @Nullable Integer tasks,
    @Nullable Integer cpus,
    @Nullable Integer maxCpus,
    @Nullable Integer cpusPerTask,
    @Nullable Integer tasksPerNode,
    @Nullable Integer minCpusPerNode,
    @Nullable Integer socketsPerNode,
    @Nullable Integer coresPerSocket,
    @Nullable Integer threadsPerCore,
    @Nullable MemorySpec memory,
    @Nullable Integer tmpDisk,
    @Nullable ImmutableList<String> gres,
    @Nullable String constraint,
    @Nullable String prefer,
    @Nullable ImmutableList<String> requiredNodes,
    @Nullable ImmutableList<String> excludedNodes,
    @Nullable Boolean contiguous,
    @Nullable Integer switches,
    @Nullable Long switchWait,
    ResourceRequest.@Nullable Sharing sharing,
    @Nullable String stdout,
    @Nullable String stderr,
    @Nullable String workDir,
    ImmutableMap<StoredOption, String> stored) {}
