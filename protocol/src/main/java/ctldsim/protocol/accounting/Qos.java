package ctldsim.protocol.accounting;

import com.google.common.collect.ImmutableSet;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * A quality of service. Durations are seconds.
 *
 * @param preempts the QOS whose jobs its own may preempt
 * @param preemptMode null leaves it to the cluster
 * @param usageThreshold the least weighted fair-share factor with which an association may start a
 *     job
 * @param limitFactor what the TRES limits of an association are multiplied by for its jobs
 */
@RecordBuilder
public record Qos(
    String name,
    String description,
    long priority,
    ImmutableSet<Qos.Flag> flags,
    Limits limits,
    ImmutableSet<String> preempts,
    @Nullable QosPreemptMode preemptMode,
    OptionalLong preemptExemptTime,
    long graceTime,
    double usageFactor,
    OptionalDouble usageThreshold,
    OptionalDouble limitFactor) {

  /** The QOS that every database begins with. */
  public static final String NORMAL = "normal";

  /** The flags that are modelled, in the order in which sacctmgr lists them. */
  public enum Flag {
    DENY_ON_LIMIT("DenyOnLimit"),
    ENFORCE_USAGE_THRESHOLD("EnforceUsageThreshold"),
    PARTITION_MIN_NODES("PartitionMinNodes"),
    PARTITION_MAX_NODES("PartitionMaxNodes"),
    PARTITION_TIME_LIMIT("PartitionTimeLimit"),
    REQUIRES_RESERVATION("RequiresReservation"),
    OVER_PART_QOS("OverPartQOS"),
    NO_RESERVE("NoReserve"),
    NO_DECAY("NoDecay"),
    USAGE_FACTOR_SAFE("UsageFactorSafe");

    private final String word;

    Flag(String word) {
      this.word = word;
    }

    public String word() {
      return word;
    }
  }

  /** A QOS with nothing set. */
  public static Qos named(String name) {
    return QosBuilder.builder()
        .name(name)
        .description(name)
        .flags(ImmutableSet.of())
        .limits(Limits.NONE)
        .preempts(ImmutableSet.of())
        .preemptExemptTime(OptionalLong.empty())
        .usageFactor(1)
        .usageThreshold(OptionalDouble.empty())
        .limitFactor(OptionalDouble.empty())
        .build();
  }

  public QosBuilder toBuilder() {
    return QosBuilder.builder(this);
  }

  public Qos withPreemptMode(@Nullable QosPreemptMode mode) {
    return toBuilder().preemptMode(mode).build();
  }

  public boolean has(Flag flag) {
    return flags.contains(flag);
  }
}
