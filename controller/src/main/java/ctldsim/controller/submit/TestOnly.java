package ctldsim.controller.submit;

import com.google.common.collect.Lists;
import ctldsim.common.kernel.Clock;
import ctldsim.common.message.NodeShare;
import ctldsim.controller.backfill.StartForecast;
import ctldsim.controller.job.Job;
import ctldsim.controller.node.NodeSets;
import ctldsim.controller.queue.PartitionLimits;
import ctldsim.controller.reservation.Applicant;
import ctldsim.controller.reservation.Reservations;
import ctldsim.controller.reservation.ReservedNodes;
import ctldsim.controller.select.Demand;
import ctldsim.controller.select.Placement;
import ctldsim.controller.state.Context;
import ctldsim.protocol.AdminErrors;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.job.Allocation;
import ctldsim.protocol.job.ExpectedStart;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.reservation.Reservation;
import ctldsim.protocol.reservation.ReservationFlag;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * When and where a job would start if nothing else were waiting, for {@code --test-only}. It gets
 * what reservations leave it at its begin time (scenario test-only-with-reservations).
 */
final class TestOnly {
  private record Tested(Job job, Demand demand, @Nullable String reservation, long leastLength)
      implements Applicant {
    @Override
    public Job inQos() {
      return job;
    }
  }

  private final Context context;
  private final Reservations reservations;
  private final StartForecast forecast;

  TestOnly(Context context, Reservations reservations, StartForecast forecast) {
    this.context = context;
    this.reservations = reservations;
    this.forecast = forecast;
  }

  /** The earliest start of {@code job} with any of its {@code demands}, one for each partition. */
  ExpectedStart of(Job job, List<Demand> demands) {
    long begin = Math.max(context.now(), job.status().beginTime());
    String reservation = reservationAt(begin, job.request());
    return demands.stream()
        .map(demand -> new Tested(job, demand, reservation, lengthOf(job.request(), demand)))
        .flatMap(tested -> startOf(tested, begin).stream())
        .min(Comparator.comparingLong(ExpectedStart::start))
        .orElseThrow(() -> new SlurmRefusal(SlurmError.NODE_CONFIGURATION));
  }

  /** Only the first of several is tried, and it must have begun. */
  private @Nullable String reservationAt(long begin, JobRequest request) {
    Reservation own = reservations.namedBy(request).stream().findFirst().orElse(null);
    if (own != null && own.start() > begin && !own.has(ReservationFlag.FLEX)) {
      throw new SlurmRefusal(AdminErrors.INVALID_TIME);
    }
    return own == null ? null : own.name();
  }

  private static long lengthOf(JobRequest request, Demand demand) {
    return JobStatus.plannedLength(
        PartitionLimits.timeLimit(request, demand.partition(), Allocation.Source.BACKFILL));
  }

  private Optional<ExpectedStart> startOf(Tested tested, long begin) {
    ReservedNodes reserved = reservations.nodes();
    long from = tested.reservation() == null ? afterMaintenance(tested, begin) : begin;
    long until = from + tested.leastLength();
    BitSet open = NodeSets.copy(context.nodes().available());
    reserved.restrict(open, tested, from, until);
    return forecast
        .earliest(reserved.demandOf(tested, from, until), tested.job().user(), open)
        .map(start -> expected(tested.job(), Math.max(from, start.time()), start.placement()));
  }

  /** Maintenance of its whole partition puts the job off, where other reservations refuse it. */
  private long afterMaintenance(Tested tested, long begin) {
    ReservedNodes reserved = reservations.nodes();
    BitSet nodes = tested.demand().partition().nodes();
    long from = begin;
    while (reserved.isMaintenance(nodes, from, from + tested.leastLength())
        && reserved.nextEndAfter(from) != Clock.NEVER) {
      from = reserved.nextEndAfter(from);
    }
    return from;
  }

  private static ExpectedStart expected(Job job, long start, Placement placement) {
    List<NodeShare> shares = placement.shares();
    return new ExpectedStart(
        job.id(),
        start,
        shares.stream().mapToLong(NodeShare::cpus).sum(),
        Lists.transform(shares, NodeShare::node),
        placement.demand().partition().name());
  }
}
