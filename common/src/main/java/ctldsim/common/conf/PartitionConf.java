package ctldsim.common.conf;

import com.google.common.collect.ImmutableList;
import ctldsim.common.error.SourceLocation;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * One partition as slurm.conf or scontrol sets it. Times are seconds, or {@code
 * SlurmTime.INFINITE}; an absent value leaves the global one in force; an empty Allow list allows
 * all.
 *
 * @param nodes every node's name, with ALL and NodeSets expanded
 * @param nodeSets the NodeSets, or ALL, that {@code Nodes=} named
 * @param writtenNodes the words of {@code Nodes=}, which are resolved again as nodes come and go
 * @param shareCount the n of {@code OverSubscribe=FORCE:n} or {@code YES:n}, else 1
 * @param topology null for the cluster's default
 * @param billingWeights TRESBillingWeights as written
 */
@RecordBuilder
public record PartitionConf(
    String name,
    ImmutableList<String> nodes,
    ImmutableList<String> nodeSets,
    ImmutableList<String> writtenNodes,
    boolean isDefault,
    State state,
    boolean hidden,
    long maxTime,
    OptionalLong defaultTime,
    OptionalLong overTimeLimit,
    int minNodes,
    int maxNodes,
    int maxCpusPerNode,
    int maxCpusPerSocket,
    @Nullable MemorySpec defaultMemory,
    @Nullable MemorySpec maxMemory,
    OptionalLong defCpuPerGpu,
    OptionalLong defMemPerGpu,
    OverSubscribe overSubscribe,
    int shareCount,
    boolean exclusiveUser,
    boolean exclusiveTopo,
    @Nullable String topology,
    boolean leastLoaded,
    CpuBind cpuBind,
    @Nullable String selectTypeParameters,
    int priorityTier,
    int priorityJobFactor,
    @Nullable PreemptMode preemptMode,
    long graceTime,
    @Nullable String qos,
    @Nullable String billingWeights,
    @Nullable String alternate,
    ImmutableList<String> allowGroups,
    ImmutableList<String> allowAccounts,
    ImmutableList<String> denyAccounts,
    ImmutableList<String> allowQos,
    ImmutableList<String> denyQos,
    boolean rootOnly,
    boolean disableRootJobs,
    boolean requiresReservation,
    boolean powerDownOnIdle,
    OptionalLong suspendTime,
    OptionalLong suspendTimeout,
    OptionalLong resumeTimeout,
    SourceLocation location) {

  /** No limit on a number of nodes or CPUs. */
  public static final int UNLIMITED = Integer.MAX_VALUE;

  /** Whether a partition accepts jobs, and whether it starts them. */
  public enum State {
    UP(true, true),
    DOWN(true, false),
    DRAIN(false, true),
    INACTIVE(false, false);

    private final boolean accepts;
    private final boolean starts;

    State(boolean accepts, boolean starts) {
      this.accepts = accepts;
      this.starts = starts;
    }

    public boolean acceptsJobs() {
      return accepts;
    }

    public boolean startsJobs() {
      return starts;
    }
  }

  /** Whether jobs share CPUs. */
  public enum OverSubscribe {
    NO,
    YES,
    FORCE,
    EXCLUSIVE
  }

  /** The limit of a job that names none. */
  public long usualTimeLimit() {
    return defaultTime.orElse(maxTime);
  }
}
