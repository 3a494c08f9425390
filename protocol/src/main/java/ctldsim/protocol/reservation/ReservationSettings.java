package ctldsim.protocol.reservation;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import ctldsim.protocol.ListChange;
import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/**
 * What scontrol asks for a new reservation, or changes of one. What is null was not given.
 *
 * @param duration seconds, or {@code SlurmTime.INFINITE}
 * @param nodes a host list, or ALL
 */
@RecordBuilder
public record ReservationSettings(
    @Nullable String name,
    @Nullable Long start,
    @Nullable Long end,
    @Nullable Long duration,
    @Nullable String nodes,
    @Nullable Integer nodeCount,
    @Nullable String partition,
    ReservationSettings.@Nullable Names users,
    ReservationSettings.@Nullable Names groups,
    ReservationSettings.@Nullable Names accounts,
    ImmutableSet<ReservationFlag> addedFlags,
    ImmutableSet<ReservationFlag> removedFlags,
    @Nullable String comment) {

  /** A change to the users, the groups or the accounts. A name with a leading minus is shut out. */
  public record Names(ListChange change, ImmutableList<String> names) {}
}
