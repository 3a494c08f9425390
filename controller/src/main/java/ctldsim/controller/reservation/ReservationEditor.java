package ctldsim.controller.reservation;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Sets;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.process.User;
import ctldsim.controller.node.NodeTable;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.state.Context;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.reservation.ReservationFlag;
import ctldsim.protocol.reservation.ReservationRequest;
import java.util.BitSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Creates, updates and deletes reservations, as scontrol asks. */
public final class ReservationEditor {
  private static final SlurmError INVALID_TIME = new SlurmError("Invalid time specified");
  private static final SlurmError DUPLICATE = new SlurmError("Duplicate reservation name");
  private static final SlurmError IN_USE = new SlurmError("Requested reservation is in use");
  private static final SlurmError STARTED = new SlurmError("Reservation already started");
  private static final SlurmError FOR_NOBODY =
      new SlurmError("Reservation request lacks users, groups or accounts");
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
  public Reservation create(User user, ReservationRequest request) {
    requireRoot(user);
    String name = request.name();
    if (name == null) {
      name =
          Stream.concat(request.accounts().stream(), request.users().stream())
              .findFirst()
              .orElse("resv");
      name = CharMatcher.is('-').trimLeadingFrom(name) + "_" + (lastNumber + 1);
    }
    if (table.find(name).isPresent()) {
      throw new SlurmRefusal(DUPLICATE);
    }
    long start = request.start() == null ? context.now() : request.start();
    Reservation blank =
        new Reservation(
            name,
            start,
            start + YEAR,
            ImmutableList.of(),
            null,
            request.users(),
            request.accounts(),
            request.flags());
    Reservation created = revised(blank, request);
    lastNumber++;
    table.put(created, ReservationChanged.Kind.CREATED);
    return created;
  }

  public void update(User user, ReservationRequest request) {
    requireRoot(user);
    Reservation old = existing(request.name());
    if (request.start() != null && old.start() <= context.now() && request.start() != old.start()) {
      throw new SlurmRefusal(STARTED);
    }
    table.put(revised(old, request), ReservationChanged.Kind.UPDATED);
  }

  /** Deletes a reservation, unless a running or pending job names it. */
  public void delete(User user, String name) {
    requireRoot(user);
    Reservation reservation = existing(name);
    if (!ReservationTable.naming(reservation, context.jobs().running()).isEmpty()
        || !ReservationTable.naming(reservation, context.jobs().pending()).isEmpty()) {
      throw new SlurmRefusal(IN_USE);
    }
    table.remove(reservation, ReservationChanged.Kind.DELETED);
  }

  private Reservation revised(Reservation old, ReservationRequest request) {
    if (request.users().isEmpty() && request.accounts().isEmpty()) {
      throw new SlurmRefusal(FOR_NOBODY);
    }
    long start = request.start() == null ? old.start() : request.start();
    long end = start + old.end() - old.start();
    if (request.end() != null) {
      end = request.end();
    } else if (request.duration() != null) {
      end = start + (request.duration() == SlurmTime.INFINITE ? YEAR : request.duration());
    }
    if (end < start || (request.start() != null && start < context.now() - LATENESS)) {
      throw new SlurmRefusal(INVALID_TIME);
    }
    Reservation next =
        new Reservation(
            old.name(),
            start,
            end,
            old.nodes(),
            request.partition() == null ? old.partition() : request.partition(),
            request.users(),
            request.accounts(),
            request.flags());
    return withNodes(next, request);
  }

  private Reservation withNodes(Reservation next, ReservationRequest request) {
    NodeTable nodes = context.nodes();
    Optional<Partition> partition =
        Optional.ofNullable(next.partition())
            .map(
                name ->
                    context
                        .partitions()
                        .find(name)
                        .orElseThrow(() -> new SlurmRefusal(SlurmError.INVALID_PARTITION)));
    Set<ReservationFlag> flags = new TreeSet<>(next.flags());
    String named = request.nodes();
    BitSet chosen = nodes.setOf(next.nodes());
    if (named != null || request.nodeCount() != null) {
      flags.remove(ReservationFlag.ALL_NODES);
      flags.remove(ReservationFlag.PART_NODES);
    }
    if (named != null && Ascii.equalsIgnoreCase(named, "ALL")) {
      chosen.clear();
      partition.ifPresentOrElse(each -> chosen.or(each.nodes()), () -> chosen.set(0, nodes.size()));
      flags.add(partition.isPresent() ? ReservationFlag.PART_NODES : ReservationFlag.ALL_NODES);
    } else if (named != null) {
      chosen.clear();
      chosen.or(nodes.setOf(HostList.expand(named)));
    }
    if (named != null) {
      flags.add(ReservationFlag.SPEC_NODES);
    }
    ReservationBuilder builder = next.toBuilder().flags(Sets.immutableEnumSet(flags));
    if (request.nodeCount() == null) {
      chooser.requireFree(next, chosen);
      return builder.nodes(nodes.namesOf(chosen)).build();
    }
    if (named != null) {
      Reservation fresh = next.toBuilder().nodes(ImmutableList.of()).build();
      return builder.nodes(nodes.namesOf(chooser.pick(fresh, chosen, request.nodeCount()))).build();
    }
    Partition from =
        partition
            .or(context.partitions()::defaultPartition)
            .orElseThrow(() -> new SlurmRefusal(SlurmError.INVALID_PARTITION));
    return builder
        .partition(from.name())
        .nodes(nodes.namesOf(chooser.pick(next, from.nodes(), request.nodeCount())))
        .build();
  }

  private Reservation existing(@Nullable String name) {
    return table.find(name).orElseThrow(() -> new SlurmRefusal(Reservations.INVALID)).reservation();
  }

  private static void requireRoot(User user) {
    if (!user.isRoot()) {
      throw new SlurmRefusal(SlurmError.INVALID_USER);
    }
  }
}
