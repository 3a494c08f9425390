package ctldsim.controller.reservation;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import ctldsim.common.format.SlurmTime;
import ctldsim.controller.node.NodeNames;
import ctldsim.controller.state.Context;
import ctldsim.protocol.AdminErrors;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.reservation.ReservationFlag;
import ctldsim.protocol.reservation.ReservationSettings;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Creates, updates and deletes reservations, as scontrol asks. */
public final class ReservationEditor {

  private static final SlurmError DUPLICATE = new SlurmError("Duplicate reservation name");
  private static final SlurmError IN_USE = new SlurmError("Requested reservation is in use");
  private static final SlurmError STARTED = new SlurmError("Reservation already started");
  private static final SlurmError FOR_NOBODY =
      new SlurmError("Reservation request lacks users, groups or accounts");
  private static final SlurmError INVALID_GROUP = new SlurmError("Invalid group id");
  private static final SlurmError USERS_AND_GROUPS =
      new SlurmError("Reservations can't have users and groups specified, only one or the other");
  private static final SlurmError INVALID_ACCOUNT =
      new SlurmError("Invalid account or account/partition combination specified");
  private static final String SEVERAL_PERIODS_AT_CREATION =
      "Reservation has multiple reoccurring flags. Please specify only one reoccurring flag";
  private static final String SEVERAL_PERIODS_AT_UPDATE =
      "Cannot update reservation to have multiple reoccurring flags. Please specify only one reoccurring flag";
  private static final ImmutableSet<ReservationFlag> PERIODS =
      Sets.immutableEnumSet(ReservationFlag.HOURLY, ReservationFlag.DAILY, ReservationFlag.WEEKLY);
  private static final long YEAR = 365 * 86_400L;

  /** How far in the past a start may lie. */
  private static final long LATENESS = 600;

  private final Context context;
  private final ReservationTable table;
  private final ReservationNodes chooser;
  private int lastNumber;

  ReservationEditor(Context context, ReservationTable table) {
    this.context = context;
    this.table = table;
    this.chooser = new ReservationNodes(context, table);
    this.lastNumber = table.all().size();
  }

  /** Makes a reservation. One without a name is named after its first account or user. */
  public Reservation create(ReservationSettings settings) {
    String name = requireNonNullElse(settings.name(), madeUpName(settings));
    if (table.find(name).isPresent()) {
      throw new SlurmRefusal(DUPLICATE);
    }
    long start = requireNonNullElse(settings.start(), context.now());
    Reservation blank =
        ReservationBuilder.builder()
            .name(name)
            .start(start)
            .end(start + YEAR)
            .nodes(ImmutableList.of())
            .users(ImmutableList.of())
            .groups(ImmutableList.of())
            .accounts(ImmutableList.of())
            .flags(ImmutableSet.of())
            .comment("")
            .build();
    Reservation created = revised(blank, settings, SEVERAL_PERIODS_AT_CREATION);
    lastNumber++;
    table.put(created, ReservationChanged.Kind.CREATED);
    return created;
  }

  private String madeUpName(ReservationSettings settings) {
    String first =
        Stream.of(settings.accounts(), settings.users(), settings.groups())
            .filter(Objects::nonNull)
            .flatMap(edit -> edit.names().stream())
            .findFirst()
            .orElse("resv");
    return CharMatcher.is('-').trimLeadingFrom(first) + "_" + (lastNumber + 1);
  }

  public void update(ReservationSettings settings) {
    Reservation old = existing(settings.name());
    if (settings.start() != null
        && old.start() <= context.now()
        && settings.start() != old.start()) {
      throw new SlurmRefusal(STARTED);
    }
    if (settings.addedFlags().contains(ReservationFlag.PART_NODES)) {
      if (old.partition() == null && settings.partition() == null) {
        throw new SlurmRefusal(SlurmError.INVALID_PARTITION);
      } else if (!NodeNames.isAll(settings.nodes())) {
        throw new SlurmRefusal(SlurmError.INVALID_NODE_NAME);
      }
    }
    table.put(revised(old, settings, SEVERAL_PERIODS_AT_UPDATE), ReservationChanged.Kind.UPDATED);
  }

  /** Deletes a reservation, unless a running or pending job names it. */
  public void delete(String name) {
    Reservation reservation = existing(name);
    if (!ReservationTable.naming(reservation, context.jobs().running()).isEmpty()
        || !ReservationTable.naming(reservation, context.jobs().pending()).isEmpty()) {
      throw new SlurmRefusal(IN_USE);
    }
    table.remove(reservation, ReservationChanged.Kind.DELETED);
  }

  private Reservation revised(
      Reservation old, ReservationSettings settings, String ofSeveralPeriods) {
    Set<ReservationFlag> flags =
        Sets.difference(Sets.union(old.flags(), settings.addedFlags()), settings.removedFlags());
    if (Sets.intersection(flags, PERIODS).size() > 1) {
      throw new SlurmRefusal(AdminErrors.NOT_SUPPORTED, ofSeveralPeriods);
    }
    Reservation next =
        withTimes(old, settings)
            .partition(settings.partition() == null ? old.partition() : settings.partition())
            .users(AccessLists.edit(old.users(), settings.users(), SlurmError.INVALID_USER))
            .groups(AccessLists.edit(old.groups(), settings.groups(), INVALID_GROUP))
            .accounts(AccessLists.edit(old.accounts(), settings.accounts(), INVALID_ACCOUNT))
            .flags(Sets.immutableEnumSet(flags))
            .comment(requireNonNullElse(settings.comment(), old.comment()))
            .build();
    if (!next.users().isEmpty() && !next.groups().isEmpty()) {
      throw new SlurmRefusal(USERS_AND_GROUPS);
    }
    if (next.users().isEmpty() && next.groups().isEmpty() && next.accounts().isEmpty()) {
      throw new SlurmRefusal(FOR_NOBODY);
    }
    return chooser.withNodes(next, settings.nodes(), settings.nodeCount());
  }

  private ReservationBuilder withTimes(Reservation old, ReservationSettings settings) {
    long start = requireNonNullElse(settings.start(), old.start());
    long end = start + old.end() - old.start();
    if (settings.end() != null) {
      end = settings.end();
    } else if (settings.duration() != null) {
      end = start + (settings.duration() == SlurmTime.INFINITE ? YEAR : settings.duration());
    }
    if (end < start || (settings.start() != null && start < context.now() - LATENESS)) {
      throw new SlurmRefusal(AdminErrors.INVALID_TIME);
    }
    return old.toBuilder().start(start).end(end);
  }

  private Reservation existing(@Nullable String name) {
    return table.find(name).orElseThrow(() -> new SlurmRefusal(Reservations.INVALID)).reservation();
  }
}
