package ctldsim.controller.reservation;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import ctldsim.common.error.NotModelledException;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.kernel.Clock;
import ctldsim.controller.job.Job;
import ctldsim.controller.node.Node;
import ctldsim.controller.slurmdbd.AccountingDatabase;
import ctldsim.controller.state.Context;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.accounting.Association;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.Obstacle;
import ctldsim.protocol.job.PendingReason;
import ctldsim.protocol.job.ReasonCode;
import ctldsim.protocol.reservation.ReservationFlag;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What reservations mean for jobs: who may use them, when, and which nodes others must avoid. */
public final class Reservations {
  static final SlurmError INVALID = new SlurmError("Requested reservation is invalid");
  private static final SlurmError DENIED = new SlurmError("Access denied to requested reservation");
  private static final PendingReason RESERVATION = PendingReason.of(ReasonCode.RESERVATION);

  /** What a restart keeps of one reservation. */
  public record Saved(Reservation reservation) {}

  private final Context context;
  private final AccountingDatabase database;
  private final ReservationTable table;
  private final ReservationEditor editor;

  /** {@code endsAtReservationEnd} must end a running job as TIMEOUT. */
  public Reservations(
      Context context,
      AccountingDatabase database,
      List<Saved> saved,
      Consumer<Job> endsAtReservationEnd) {
    this.context = context;
    this.database = database;
    this.table = new ReservationTable(context);
    saved.forEach(each -> table.restore(each.reservation()));
    this.editor = new ReservationEditor(context, table);
    ReservationClock clock = new ReservationClock(context, table, endsAtReservationEnd);
    table.listen(clock::wake);
    if (!saved.isEmpty()) {
      clock.wake();
    }
  }

  public ImmutableList<Saved> save() {
    return all().stream().map(Saved::new).collect(toImmutableList());
  }

  public ReservationEditor editor() {
    return editor;
  }

  /** Every reservation, oldest first. */
  public ImmutableList<Reservation> all() {
    return table.all().stream()
        .map(ReservationTable.Booking::reservation)
        .collect(toImmutableList());
  }

  public Optional<Reservation> find(@Nullable String name) {
    return table.find(name).map(ReservationTable.Booking::reservation);
  }

  /** The name of the oldest reservation that has {@code node} now. */
  public Optional<String> activeOn(Node node) {
    return table.all().stream()
        .filter(
            each -> each.nodes().get(node.index()) && each.reservation().isActiveAt(context.now()))
        .map(each -> each.reservation().name())
        .findFirst();
  }

  public boolean isEmpty() {
    return table.all().isEmpty();
  }

  /** Refuses a job that names a reservation that does not exist, or is not for it. */
  public void admit(JobRequest request) {
    String name = request.reservation();
    if (name != null && name.contains(",")) {
      throw new NotModelledException("a job with several reservations");
    }
    if (name != null && !admits(find(name).orElseThrow(() -> new SlurmRefusal(INVALID)), request)) {
      throw new SlurmRefusal(DENIED);
    }
  }

  /** Why a job cannot use the reservation that it names now. */
  public Optional<Obstacle> obstacleTo(Job job) {
    String name = job.request().reservation();
    if (name == null) {
      return Optional.empty();
    }
    Reservation own = find(name).orElse(null);
    Supplier<String> evidence;
    if (own == null || own.end() < context.now()) {
      evidence = () -> "its reservation " + name + " is over";
    } else if (context.now() < own.start()) {
      evidence =
          () -> "its reservation " + name + " begins only at " + SlurmTime.moment(own.start());
    } else if (!admits(own, job.request())) {
      evidence = () -> "the Users and Accounts of its reservation " + name + " no longer admit it";
    } else {
      return Optional.empty();
    }
    return Optional.of(new Obstacle(RESERVATION, evidence));
  }

  /** The nodes of the reservation that the job names, if that has begun. */
  public Optional<BitSet> nodesOfActive(Job job) {
    return table
        .find(job.request().reservation())
        .filter(own -> own.reservation().isActiveAt(context.now()))
        .map(own -> (BitSet) own.nodes().clone());
  }

  /** Now, or when the job's reservation begins. */
  public long earliestStart(Job job) {
    String name = job.request().reservation();
    return name == null
        ? context.now()
        : Math.max(context.now(), find(name).map(Reservation::start).orElse(0L));
  }

  /**
   * Removes the nodes that {@code job} may not use if it runs from {@code start} to {@code end}.
   */
  public void restrict(BitSet nodes, Job job, long start, long end) {
    ReservationTable.Booking own = table.find(job.request().reservation()).orElse(null);
    if (own != null) {
      boolean open = own.reservation().start() <= start && start <= own.reservation().end();
      nodes.and(open ? own.nodes() : new BitSet());
    }
    for (ReservationTable.Booking other : table.all()) {
      if (other.reservation().meets(start, end) && shutsOut(other.reservation(), job)) {
        nodes.andNot(other.nodes());
      }
    }
  }

  /** The reservations within that span whose nodes {@code job} may not use. */
  public ImmutableList<Reservation> closedTo(Job job, long start, long end) {
    return all().stream()
        .filter(other -> other.meets(start, end) && shutsOut(other, job))
        .collect(toImmutableList());
  }

  /**
   * Whether all of {@code nodes} are under maintenance, or reserved as a whole, within that span.
   */
  public boolean isMaintenance(BitSet nodes, long start, long end) {
    BitSet left = (BitSet) nodes.clone();
    for (ReservationTable.Booking booking : table.all()) {
      Reservation reservation = booking.reservation();
      if (reservation.meets(start, end)
          && (reservation.has(ReservationFlag.MAINT)
              || reservation.has(ReservationFlag.ALL_NODES)
              || reservation.has(ReservationFlag.PART_NODES))) {
        left.andNot(booking.nodes());
      }
    }
    return left.isEmpty() && !nodes.isEmpty();
  }

  /** The first end of a reservation after {@code time}, or {@code Clock.NEVER}. */
  public long nextEndAfter(long time) {
    long first = Clock.NEVER;
    for (ReservationTable.Booking booking : table.all()) {
      long end = booking.reservation().end();
      first = end > time ? Math.min(first, end) : first;
    }
    return first;
  }

  /** When, after {@code time}, a reservation first takes any of {@code nodes} from {@code job}. */
  public long nextStartOn(BitSet nodes, Job job, long time) {
    return table.all().stream()
        .filter(other -> other.nodes().intersects(nodes) && shutsOut(other.reservation(), job))
        .mapToLong(other -> other.reservation().start())
        .filter(start -> start > time)
        .min()
        .orElse(Clock.NEVER);
  }

  /** The jobs of a MAINT reservation yield to none, and those of an OVERLAP one only to MAINT. */
  private boolean shutsOut(Reservation other, Job job) {
    Reservation own = find(job.request().reservation()).orElse(null);
    if (own == null) {
      return true;
    }
    return !own.name().equals(other.name())
        && !own.has(ReservationFlag.MAINT)
        && (!own.has(ReservationFlag.OVERLAP) || other.has(ReservationFlag.MAINT));
  }

  private boolean admits(Reservation reservation, JobRequest request) {
    String account = Strings.nullToEmpty(request.account());
    return reservation.admits(
        request,
        database
            .association(Association.Key.ofAccount(account))
            .map(own -> Lists.transform(database.lineOf(own), each -> each.key().account()))
            .orElse(List.of(account)));
  }
}
