package ctldsim.controller.reservation;

import static ctldsim.controller.reservation.ReservationErrors.refuseIf;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import ctldsim.controller.job.Job;
import ctldsim.controller.license.LicenseList;
import ctldsim.controller.license.LicenseStock;
import ctldsim.controller.license.Licenses;
import ctldsim.controller.slurmdbd.AccountingDatabase;
import ctldsim.controller.state.Context;
import ctldsim.protocol.AdminErrors;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.reservation.Reservation;
import ctldsim.protocol.reservation.ReservationBuilder;
import ctldsim.protocol.reservation.ReservationFlag;
import ctldsim.protocol.reservation.ReservationSettings;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Creates, updates and deletes reservations, as scontrol asks. */
public final class ReservationEditor {
  private final Context context;
  private final AccountingDatabase database;
  private final ReservationTable table;
  private final ReservationNodes nodes;
  private final AccessLists lists;
  private final AccessRules access;
  private final ReservationEnds ends;

  ReservationEditor(
      Context context, AccountingDatabase database, ReservationTable table, NodePicker picker) {
    this.context = context;
    this.database = database;
    this.table = table;
    this.nodes = new ReservationNodes(context, picker);
    this.lists = new AccessLists(context, database);
    this.access = new AccessRules(context, database);
    this.ends = new ReservationEnds(context, table);
  }

  /** Makes a reservation. One without a name is named after its first account or user. */
  public Reservation create(ReservationSettings given) {
    ReservedTres asked = ReservedTres.of(given, context.conf());
    ReservationSettings settings = asked.settings();
    Reservation next = TimeRules.created(Reservation.builder("").build(), settings, context.now());
    next =
        next.toBuilder()
            .flags(FlagRules.created(settings))
            .features(Strings.nullToEmpty(settings.features()))
            .build();
    next = lists.created(withPlainKeys(next, settings), settings);
    requireLicenses(next, table.reservations());
    next = nodes.created(next, asked);
    requireSomething(next);
    Reservation created = named(next, Strings.nullToEmpty(settings.name()));
    lists.requireAssociations(created);
    table.put(created, ReservationChanged.Kind.CREATED);
    return created;
  }

  private Reservation named(Reservation wanted, String given) {
    String stem =
        Stream.of(wanted.accounts(), wanted.users(), wanted.groups())
            .flatMap(List::stream)
            .findFirst()
            .map(AccessLists::withoutSign)
            .orElse("resv");
    while (true) {
      int id = table.takeId();
      String name = given.isEmpty() ? stem + "_" + id : given;
      if (table.find(name).isEmpty()) {
        return wanted.toBuilder().id(id).name(name).build();
      }
      refuseIf(!given.isEmpty(), ReservationErrors.DUPLICATE);
    }
  }

  public void update(ReservationSettings given) {
    ReservationSettings settings = ReservedTres.of(given, context.conf()).settings();
    Reservation old = existing(settings.name());
    refuseIf(
        settings.coreCount() != null
            || (!old.hasWholeNodes() && (settings.nodeCount() != null || settings.nodes() != null)),
        ReservationErrors.HAS_CORES,
        "Updating core/node TRES not supported for core-based reservations");
    Reservation next = old.toBuilder().flags(FlagRules.updated(old, settings)).build();
    refuseIf(
        "".equals(settings.partition()),
        SlurmError.INVALID_PARTITION,
        "Reservation partition cannot be removed");
    next = withPlainKeys(next, settings);
    if (settings.licenses() != null) {
      refuseIf(
          settings.licenses().isEmpty()
              && requireNonNullElse(settings.nodeCount(), old.nodes().size()) == 0,
          Licenses.INVALID);
      requireLicenses(next, List.of());
    }
    if (settings.features() != null) {
      refuseIf(!settings.features().isEmpty(), AdminErrors.NOT_SUPPORTED);
      next = next.toBuilder().features("").build();
    }
    next =
        nodes.updated(
            TimeRules.updated(lists.updated(next, settings), settings, context.now()), settings);
    lists.requireAssociations(next);
    requireAccessForItsJobs(next);
    requireSomething(next);
    refuseIf(settings.skip() && !table.jobsOf(next).isEmpty(), ReservationErrors.IN_USE);
    table.put(next, ReservationChanged.Kind.UPDATED);
    if (settings.skip()) {
      table.put(next, ReservationChanged.Kind.SKIPPED);
      table.repeat(next);
    }
  }

  /** Deletes a reservation, unless a running or pending job names it. */
  public void delete(String name) {
    Reservation reservation = existing(name);
    refuseIf(!table.jobsOf(reservation).isEmpty(), ReservationErrors.IN_USE);
    ends.drop(reservation, ReservationChanged.Kind.DELETED);
  }

  /** Sets the keys that depend on no other. */
  private Reservation withPlainKeys(Reservation old, ReservationSettings settings) {
    ReservationBuilder next = old.toBuilder();
    if (settings.partition() != null) {
      refuseIf(
          context.partitions().find(settings.partition()).isEmpty(), SlurmError.INVALID_PARTITION);
      next.partition(settings.partition());
    }
    if (settings.licenses() != null) {
      List<ImmutableMap<String, Long>> lists = LicenseList.alternatives(settings.licenses());
      refuseIf(lists.size() != 1, Licenses.INVALID);
      next.licenses(ImmutableMap.copyOf(Maps.filterValues(lists.get(0), count -> count > 0)));
    }
    long purgeAfter =
        settings.removedFlags().contains(ReservationFlag.PURGE_COMP)
            ? Reservation.USUAL_PURGE
            : old.purgeAfter();
    return next.purgeAfter(requireNonNullElse(settings.purgeAfter(), purgeAfter))
        .maxStartDelay(requireNonNullElse(settings.maxStartDelay(), old.maxStartDelay()))
        .burstBuffer(requireNonNullElse(settings.burstBuffer(), old.burstBuffer()))
        .comment(requireNonNullElse(settings.comment(), old.comment()))
        .build();
  }

  /** Refuses more of a license than the cluster has, with those of the {@code others} meanwhile. */
  private void requireLicenses(Reservation wanted, List<Reservation> others) {
    Map<String, Long> left = new HashMap<>(LicenseStock.totals(context.conf(), database));
    others.stream()
        .filter(other -> other.meets(wanted.start(), wanted.end()))
        .forEach(
            other ->
                other.licenses().forEach((name, count) -> left.merge(name, -count, Long::sum)));
    wanted
        .licenses()
        .forEach((name, count) -> refuseIf(count > left.getOrDefault(name, 0L), Licenses.INVALID));
  }

  private static void requireSomething(Reservation wanted) {
    boolean needsNoNodes =
        wanted.has(ReservationFlag.ANY_NODES)
            && !(wanted.licenses().isEmpty() && wanted.burstBuffer().isEmpty());
    refuseIf(wanted.nodes().isEmpty() && !needsNoNodes, ReservationErrors.INVALID);
  }

  private void requireAccessForItsJobs(Reservation next) {
    for (Job job : table.jobsOf(next)) {
      refuseIf(
          !access.admits(next, job.request()),
          ReservationErrors.IN_USE,
          "Reservation update rejected because of JobId=" + job.id());
    }
  }

  private Reservation existing(@Nullable String name) {
    return table
        .find(name)
        .orElseThrow(() -> new SlurmRefusal(ReservationErrors.INVALID))
        .reservation();
  }
}
