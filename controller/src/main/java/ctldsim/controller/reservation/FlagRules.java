package ctldsim.controller.reservation;

import static ctldsim.controller.reservation.ReservationErrors.refuseIf;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import ctldsim.controller.node.NodeNames;
import ctldsim.protocol.AdminErrors;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.reservation.Reservation;
import ctldsim.protocol.reservation.ReservationFlag;
import ctldsim.protocol.reservation.ReservationSettings;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Which flags of a reservation exclude each other, or one of its keys. */
final class FlagRules {
  private static final String ONE_PERIOD =
      " multiple reoccurring flags. Please specify only one reoccurring flag";
  private static final String NEEDS_COUNT =
      "REPLACE or REPLACE_DOWN flags should be used with the NodeCnt reservation option; do not specify ";

  private FlagRules() {}

  /** The flags of a new reservation. */
  static ImmutableSet<ReservationFlag> created(ReservationSettings settings) {
    ImmutableSet<ReservationFlag> flags = settings.addedFlags();
    unsupportedIf(periods(flags) > 1, "Reservation has" + ONE_PERIOD);
    if (replaces(flags)) {
      refuseIf(settings.nodes() != null, SlurmError.INVALID_NODE_NAME, NEEDS_COUNT + "Nodes");
      refuseIf(
          settings.coreCount() != null,
          ReservationErrors.INVALID_CPU_COUNT,
          NEEDS_COUNT + "CoreCnt");
    }
    requireOneWayWithLostNodes(flags);
    unsupportedIf(
        flags.contains(ReservationFlag.TIME_FLOAT) && periods(flags) > 0,
        "Reservation request has mutually exclusive flags. Repeating floating reservations are not supported.");
    return flags;
  }

  /** The flags of {@code old} after an update. */
  static ImmutableSet<ReservationFlag> updated(Reservation old, ReservationSettings settings) {
    Set<ReservationFlag> added =
        Sets.filter(settings.addedFlags(), flag -> flag != ReservationFlag.FORCE_START);
    ImmutableSet<ReservationFlag> flags =
        Sets.immutableEnumSet(
            Sets.union(Sets.difference(old.flags(), settings.removedFlags()), added));
    unsupportedIf(
        old.has(ReservationFlag.TIME_FLOAT) && periods(added) > 0,
        "Cannot add a reoccurring flag to a floating reservation");
    unsupportedIf(periods(flags) > 1, "Cannot update reservation to have" + ONE_PERIOD);
    unsupportedIf(
        replaces(added) && (old.has(ReservationFlag.SPEC_NODES) || !old.hasWholeNodes()),
        "Reservation can't be updated with REPLACE or REPLACE_DOWN flags; they should be updated on a NodeCnt reservation");
    requireOneWayWithLostNodes(flags);
    if (settings.adds(ReservationFlag.PART_NODES)) {
      refuseIf(
          old.partition() == null && settings.partition() == null, SlurmError.INVALID_PARTITION);
      refuseIf(!NodeNames.isAll(settings.nodes()), SlurmError.INVALID_NODE_NAME);
      refuseIf(replaces(flags), AdminErrors.NOT_SUPPORTED);
    }
    refuseIf(settings.adds(ReservationFlag.TIME_FLOAT), AdminErrors.INVALID_TIME);
    refuseIf(settings.skip() && periods(flags) == 0, ReservationErrors.NOT_SKIPPABLE);
    unsupportedIf(
        replaces(flags) && !Strings.isNullOrEmpty(settings.nodes()),
        "Reservation can't be updated with Nodes option; it is incompatible with REPLACE[_DOWN]");
    return flags;
  }

  /** {@code reservation} with the flags {@code added}, and without the {@code removed}. */
  static Reservation with(
      Reservation reservation, List<ReservationFlag> added, List<ReservationFlag> removed) {
    Set<ReservationFlag> flags = new TreeSet<>(reservation.flags());
    flags.removeAll(removed);
    flags.addAll(added);
    return reservation.toBuilder().flags(Sets.immutableEnumSet(flags)).build();
  }

  private static void requireOneWayWithLostNodes(Set<ReservationFlag> flags) {
    unsupportedIf(
        replaces(flags)
            && (flags.contains(ReservationFlag.STATIC) || flags.contains(ReservationFlag.MAINT)),
        "REPLACE and REPLACE_DOWN flags cannot be used with STATIC_ALLOC or MAINT flags");
  }

  private static boolean replaces(Set<ReservationFlag> flags) {
    return flags.contains(ReservationFlag.REPLACE) || flags.contains(ReservationFlag.REPLACE_DOWN);
  }

  private static long periods(Set<ReservationFlag> flags) {
    return flags.stream().filter(ReservationFlag::isPeriod).count();
  }

  private static void unsupportedIf(boolean flawed, String detail) {
    refuseIf(flawed, AdminErrors.NOT_SUPPORTED, detail);
  }
}
