package ctldsim.protocol.reservation;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/**
 * What scontrol asks for a new reservation, or changes of one. What is null was not given.
 *
 * @param duration seconds, or {@code SlurmTime.INFINITE}
 * @param durationSign +1 or -1 if {@code duration} is added or taken away, else 0
 * @param nodes a host list, or ALL; each part may begin with a plus or a minus
 * @param tresIsPerNode whether {@code tres} was given as TRESPerNode
 * @param users names, each of which may begin with a plus or a minus; likewise the next four
 * @param skip whether to go on to the next time of a repeating reservation
 */
@RecordBuilder
public record ReservationSettings(
    @Nullable String name,
    @Nullable Long start,
    @Nullable Long end,
    @Nullable Long duration,
    int durationSign,
    @Nullable String nodes,
    @Nullable Integer nodeCount,
    @Nullable Integer coreCount,
    @Nullable String tres,
    boolean tresIsPerNode,
    @Nullable String licenses,
    @Nullable String burstBuffer,
    @Nullable String features,
    @Nullable String partition,
    @Nullable ImmutableList<String> users,
    @Nullable ImmutableList<String> groups,
    @Nullable ImmutableList<String> accounts,
    @Nullable ImmutableList<String> qos,
    @Nullable ImmutableList<String> allowedPartitions,
    ImmutableSet<ReservationFlag> addedFlags,
    ImmutableSet<ReservationFlag> removedFlags,
    @Nullable Long purgeAfter,
    @Nullable Long maxStartDelay,
    @Nullable String comment,
    boolean skip) {

  /** Settings with no key given. */
  public static ReservationSettingsBuilder builder() {
    return ReservationSettingsBuilder.builder()
        .addedFlags(ImmutableSet.of())
        .removedFlags(ImmutableSet.of());
  }

  public ReservationSettingsBuilder toBuilder() {
    return ReservationSettingsBuilder.builder(this);
  }

  public boolean adds(ReservationFlag flag) {
    return addedFlags.contains(flag);
  }
}
