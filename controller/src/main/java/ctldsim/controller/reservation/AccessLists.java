package ctldsim.controller.reservation;

import static ctldsim.controller.reservation.ReservationErrors.refuseIf;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSortedSet;
import ctldsim.controller.accounting.Enforcement;
import ctldsim.controller.slurmdbd.AccountingDatabase;
import ctldsim.controller.state.Context;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.accounting.Association;
import ctldsim.protocol.reservation.Reservation;
import ctldsim.protocol.reservation.ReservationSettings;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Sets the Users, Groups, Accounts, QOS and AllowedPartitions of a reservation. Such a list names
 * either who may use it or, each with a leading minus, who may not.
 */
final class AccessLists {
  private final Context context;
  private final AccountingDatabase database;
  private final Enforcement enforcement;

  AccessLists(Context context, AccountingDatabase database) {
    this.context = context;
    this.database = database;
    this.enforcement = Enforcement.of(context.conf());
  }

  /** {@code blank} with the lists of a new reservation. */
  Reservation created(Reservation blank, ReservationSettings settings) {
    return checked(
        blank.toBuilder()
            .accounts(uniform(settings.accounts(), ReservationErrors.INVALID_ACCOUNT))
            .users(uniform(settings.users(), ReservationErrors.UNSPECIFIED))
            .groups(uniform(settings.groups(), ReservationErrors.INVALID_GROUP))
            .qos(sorted(uniform(settings.qos(), SlurmError.INVALID_QOS)))
            .allowedPartitions(
                sorted(uniform(settings.allowedPartitions(), SlurmError.INVALID_PARTITION)))
            .build(),
        settings);
  }

  Reservation updated(Reservation old, ReservationSettings settings) {
    return checked(
        old.toBuilder()
            .accounts(moved(old.accounts(), settings.accounts(), ReservationErrors.INVALID_ACCOUNT))
            .users(moved(old.users(), settings.users(), SlurmError.INVALID_USER))
            .groups(edited(old.groups(), settings.groups()))
            .qos(neverEmptied(old.qos(), settings.qos(), SlurmError.INVALID_QOS))
            .allowedPartitions(
                neverEmptied(
                    old.allowedPartitions(),
                    settings.allowedPartitions(),
                    SlurmError.INVALID_PARTITION))
            .build(),
        settings);
  }

  /** Whether {@code list} lets in somebody who goes by these {@code names}. */
  static boolean lets(List<String> list, List<String> names) {
    return list.isEmpty()
        || (denies(list)
            ? names.stream().noneMatch(name -> list.contains("-" + name))
            : names.stream().anyMatch(list::contains));
  }

  static String withoutSign(String name) {
    return hasSign(name) ? name.substring(1) : name;
  }

  static boolean hasSign(String name) {
    return name.startsWith("-") || name.startsWith("+");
  }

  private static boolean denies(List<String> list) {
    return !list.isEmpty() && list.get(0).startsWith("-");
  }

  private static ImmutableList<String> uniform(@Nullable List<String> names, SlurmError error) {
    if (names == null) {
      return ImmutableList.of();
    }
    refuseIf(
        names.stream()
            .anyMatch(name -> name.startsWith("+") || name.startsWith("-") != denies(names)),
        error);
    return ImmutableList.copyOf(names);
  }

  /** A plus moves a name from denied to unlisted to allowed, and a minus the other way. */
  private static ImmutableList<String> moved(
      ImmutableList<String> old, @Nullable List<String> names, SlurmError error) {
    if (names == null || names.stream().noneMatch(AccessLists::hasSign)) {
      return names == null ? old : ImmutableList.copyOf(names);
    }
    boolean listsDenied =
        old.isEmpty() ? names.stream().noneMatch(name -> name.startsWith("+")) : denies(old);
    Set<String> next = new LinkedHashSet<>(old);
    for (String name : names) {
      refuseIf(!hasSign(name), error);
      String entry = (listsDenied ? "-" : "") + withoutSign(name);
      if (name.startsWith("-") == listsDenied) {
        next.add(entry);
      } else {
        refuseIf(!next.remove(entry), error);
      }
    }
    return ImmutableList.copyOf(next);
  }

  /** Unlike {@link #moved}, this never turns a list into one of denials, and misses no name. */
  private static ImmutableList<String> edited(
      ImmutableList<String> old, @Nullable List<String> names) {
    if (names == null) {
      return old;
    }
    boolean replaces = names.isEmpty() || !hasSign(names.get(0));
    boolean listsDenied = !replaces && denies(old);
    Set<String> next = new LinkedHashSet<>(replaces ? List.of() : old);
    for (String name : names) {
      String entry = (listsDenied ? "-" : "") + withoutSign(name);
      if (name.startsWith("-") == listsDenied) {
        next.add(entry);
      } else {
        next.remove(entry);
      }
    }
    return ImmutableList.copyOf(next);
  }

  private static ImmutableList<String> neverEmptied(
      ImmutableList<String> old, @Nullable List<String> names, SlurmError error) {
    ImmutableList<String> next = names != null && names.isEmpty() ? old : edited(old, names);
    refuseIf(names != null && next.isEmpty(), error);
    return sorted(next);
  }

  private static ImmutableList<String> sorted(List<String> names) {
    return ImmutableSortedSet.copyOf(names).asList();
  }

  private Reservation checked(Reservation next, ReservationSettings settings) {
    refuseIf(
        !next.users().isEmpty() && !next.groups().isEmpty(), ReservationErrors.USERS_AND_GROUPS);
    refuseIf(
        Stream.of(
                next.users(), next.groups(), next.accounts(), next.qos(), next.allowedPartitions())
            .allMatch(List::isEmpty),
        ReservationErrors.FOR_NOBODY);
    if (enforcement.associations()) {
      requireKnown(
          settings.accounts(),
          name -> database.association(Association.Key.ofAccount(name)),
          ReservationErrors.INVALID_ACCOUNT);
    }
    if (enforcement.qos()) {
      requireKnown(settings.qos(), database::qos, SlurmError.INVALID_QOS);
    }
    requireKnown(
        settings.allowedPartitions(), context.partitions()::find, SlurmError.INVALID_PARTITION);
    return next;
  }

  /** Refuses users who have no association, which at creation uses up a reservation's id. */
  void requireAssociations(Reservation reservation) {
    if (enforcement.associations()) {
      requireKnown(reservation.users(), database::user, ReservationErrors.INVALID_ACCOUNT);
    }
  }

  private static void requireKnown(
      @Nullable List<String> names, Function<String, Optional<?>> lookUp, SlurmError error) {
    refuseIf(
        names != null
            && names.stream().map(AccessLists::withoutSign).map(lookUp).anyMatch(Optional::isEmpty),
        error);
  }
}
