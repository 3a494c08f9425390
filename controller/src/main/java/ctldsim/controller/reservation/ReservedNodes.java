package ctldsim.controller.reservation;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import ctldsim.common.kernel.Clock;
import ctldsim.controller.job.Job;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeSets;
import ctldsim.controller.select.Demand;
import ctldsim.controller.select.Demands;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.NodeClaim;
import ctldsim.protocol.reservation.Reservation;
import ctldsim.protocol.reservation.ReservationFlag;
import java.util.BitSet;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Which nodes, cores and GRES the reservations leave to a job. */
public final class ReservedNodes {
  private final Context context;
  private final ReservationTable table;
  private final Demands demands;

  ReservedNodes(Context context, ReservationTable table, Demands demands) {
    this.context = context;
    this.table = table;
    this.demands = demands;
  }

  /** The name of the oldest reservation that has {@code node} now. */
  public Optional<String> activeOn(Node node) {
    return table.all().stream()
        .filter(each -> each.nodes().get(node.index()) && each.marksNodesAt(context.now()))
        .map(each -> each.stored().name())
        .findFirst();
  }

  /** The nodes of the reservations that a job names, if they have all begun and confine it. */
  public Optional<BitSet> confining(JobRequest request) {
    BitSet nodes = new BitSet();
    for (String name : ReservationTable.namedBy(request)) {
      ReservationTable.Booking own = table.find(name).orElse(null);
      if (own == null || !own.stored().confinesJobs() || !own.stored().isActiveAt(context.now())) {
        return Optional.empty();
      }
      nodes.or(own.nodes());
    }
    return request.reservation() == null ? Optional.empty() : Optional.of(nodes);
  }

  /**
   * Removes the nodes that a job may not use at all if it runs from {@code start} to {@code end}.
   */
  public void restrict(BitSet nodes, Applicant applicant, long start, long end) {
    if (table.all().isEmpty()) {
      return;
    }
    ReservationTable.Booking own = table.find(applicant.reservation()).orElse(null);
    if (own != null && !isOpen(own.stored(), applicant, start, end)) {
      nodes.clear();
    } else if (own != null && own.stored().confinesJobs()) {
      nodes.and(own.nodes());
    }
    for (ReservationTable.Booking other : table.all()) {
      if (other.reservation().meets(start, end) && takesNodesFrom(other.stored(), applicant)) {
        nodes.andNot(other.nodes());
      }
    }
  }

  private static boolean isOpen(Reservation own, Applicant applicant, long start, long end) {
    return AccessRules.letsStart(
            own, applicant.inQos().request(), applicant.demand().partition().name())
        && (own.has(ReservationFlag.FLEX)
            || (own.start() <= start
                && start <= own.end()
                && !isDrawnPastEnd(applicant, own, end)));
  }

  /** A MAGNETIC reservation draws in no job that would outlast it. */
  static boolean isDrawnPastEnd(Applicant applicant, Reservation own, long end) {
    return applicant.isDrawnIn() && !own.has(ReservationFlag.FLEX) && end > own.end();
  }

  /** {@link #demandOf} a job that is to start now. */
  public Demand demandNow(Applicant applicant) {
    return demandOf(applicant, context.now(), context.now() + applicant.leastLength());
  }

  /** The job's demand, less the cores and GRES that it may not use within that span. */
  public Demand demandOf(Applicant applicant, long start, long end) {
    if (table.all().isEmpty()) {
      return applicant.demand();
    }
    WithheldParts parts = new WithheldParts(context);
    ReservationTable.Booking own = table.find(applicant.reservation()).orElse(null);
    if (own == null || !own.stored().confinesJobs()) {
      parts.of(closedTo(applicant, start, end));
    }
    if (own != null && own.stored().has(ReservationFlag.FLEX)) {
      parts.prefer(own.nodes());
    } else if (own != null) {
      parts.outside(own.stored());
    }
    return demands.amid(applicant.demand(), parts.build());
  }

  /** The reservations within that span whose nodes, or cores and GRES, the job may not use. */
  public ImmutableList<Reservation> closedTo(Applicant applicant, long start, long end) {
    return table.reservations().stream()
        .filter(other -> other.meets(start, end) && shutsOut(other, applicant))
        .collect(toImmutableList());
  }

  /**
   * Whether all of {@code nodes} are under maintenance, or reserved as a whole, within that span.
   */
  public boolean isMaintenance(BitSet nodes, long start, long end) {
    BitSet left = NodeSets.copy(nodes);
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

  /** When, after {@code time}, a reservation first takes any of {@code nodes} from the job. */
  public long nextStartOn(BitSet nodes, Applicant applicant, long time) {
    return table.all().stream()
        .filter(other -> other.nodes().intersects(nodes) && shutsOut(other.stored(), applicant))
        .mapToLong(other -> other.reservation().start())
        .filter(start -> start > time)
        .min()
        .orElse(Clock.NEVER);
  }

  /** Whether {@code running} has borrowed nodes of the reservation in which a job is tried. */
  public boolean isBorrower(Job running, @Nullable String reservation) {
    return table
        .find(reservation)
        .filter(
            own ->
                mayBorrow(running.request(), own.stored())
                    && own.nodes().intersects(context.nodes().setOf(running.allocation().nodes())))
        .isPresent();
  }

  /**
   * The warning time of a job that has borrowed what {@code preemptor} names, which is its grace.
   */
  public OptionalLong graceOfBorrower(Job running, JobRequest preemptor) {
    return ReservationTable.namedBy(preemptor).stream().anyMatch(name -> isBorrower(running, name))
        ? OptionalLong.of(requireNonNull(running.request().warning()).seconds())
        : OptionalLong.empty();
  }

  private static boolean mayBorrow(JobRequest request, Reservation reservation) {
    JobRequest.WarningSignal warning = request.warning();
    return warning != null
        && warning.yieldsToReservations()
        && reservation.maxStartDelay() > 0
        && warning.seconds() <= reservation.maxStartDelay();
  }

  private boolean takesNodesFrom(Reservation other, Applicant applicant) {
    boolean needsWholeNodes =
        applicant.reservation() == null && applicant.demand().claim() == NodeClaim.WHOLE_NODES;
    return (other.hasWholeNodes() || needsWholeNodes) && shutsOut(other, applicant);
  }

  /** The jobs of a MAINT reservation yield to none, and those of an OVERLAP one only to MAINT. */
  private boolean shutsOut(Reservation other, Applicant applicant) {
    Reservation own =
        table.find(applicant.reservation()).map(ReservationTable.Booking::stored).orElse(null);
    if (own == null) {
      return !mayBorrow(applicant.job().request(), other);
    }
    return !own.name().equals(other.name())
        && !own.has(ReservationFlag.MAINT)
        && (!own.has(ReservationFlag.OVERLAP) || other.has(ReservationFlag.MAINT));
  }
}
