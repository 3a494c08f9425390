package ctldsim.protocol.accounting;

import com.google.common.collect.ImmutableSet;
import ctldsim.common.conf.PreemptMode;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * A quality of service. Durations are seconds.
 *
 * @param preempts the QOS whose jobs its own may preempt
 * @param preemptMode what happens to its own jobs; null leaves it to the cluster
 */
@RecordBuilder
public record Qos(
    String name,
    String description,
    long priority,
    ImmutableSet<Qos.Flag> flags,
    Limits limits,
    ImmutableSet<String> preempts,
    @Nullable PreemptMode preemptMode,
    OptionalLong preemptExemptTime,
    long graceTime,
    double usageFactor) {

  /** The QOS that every database begins with. */
  public static final String NORMAL = "normal";

  /** The flags that are modelled. */
  public enum Flag {
    DENY_ON_LIMIT("DenyOnLimit"),
    PARTITION_MAX_NODES("PartitionMaxNodes"),
    PARTITION_MIN_NODES("PartitionMinNodes"),
    OVER_PART_QOS("OverPartQOS"),
    PARTITION_TIME_LIMIT("PartitionTimeLimit"),
    REQUIRES_RESERVATION("RequiresReservation"),
    NO_DECAY("NoDecay");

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
        .build();
  }

  public QosBuilder toBuilder() {
    return QosBuilder.builder(this);
  }

  public Qos withPreemptMode(@Nullable PreemptMode mode) {
    return toBuilder().preemptMode(mode).build();
  }

  public boolean has(Flag flag) {
    return flags.contains(flag);
  }
}
