package ctldsim.simulation.invariant;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import ctldsim.common.gres.GresSpec;
import ctldsim.common.gres.Holding;
import ctldsim.common.journal.Event;
import ctldsim.common.message.NodeShare;
import ctldsim.controller.license.LicenseList;
import ctldsim.controller.reservation.ReservationChanged;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.reservation.Reservation;
import ctldsim.simulation.Simulation;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A job starts on no node, core, GPU or license that a reservation of others has at that moment,
 * and stays within its own. A reservation may be laid over jobs that run already.
 */
final class WithinReservation implements Checker {
  private static final String RULE = "nobody is given what is reserved for others";

  private final Simulation simulation;
  private final Map<String, Reservation> reservations = new LinkedHashMap<>();

  /** The licenses of each running job that had no choice among them. */
  private final Map<Long, ImmutableMap<String, Long>> lent = new HashMap<>();

  WithinReservation(Simulation simulation) {
    this.simulation = simulation;
  }

  @Override
  public void controllerStarts(boolean clean) {
    if (clean) {
      reservations.clear();
      lent.clear();
    }
  }

  @Override
  public void read(Event event) {
    if (event instanceof ReservationChanged change) {
      reservations.compute(
          change.reservation().name(),
          (name, old) -> change.kind().drops() ? null : change.reservation());
    } else if (event instanceof JobChanged change && change.stopped()) {
      lent.remove(change.after().id());
    } else if (event instanceof JobChanged change
        && change.started()
        && change.cause() != JobCause.RESTORED) {
      admit(change.after());
    }
  }

  private void admit(JobStatus job) {
    String licenses = job.request().licenses();
    if (licenses != null && !licenses.contains("|")) {
      lent.put(job.id(), LicenseList.alternatives(licenses).get(0));
    }
    Reservation own = reservations.get(job.runsInReservation());
    if (own != null && own.confinesJobs()) {
      job.allocated().shares().forEach(share -> checkInside(job, share, own));
    }
    List<Reservation> others =
        reservations.values().stream()
            .filter(
                each ->
                    !each.equals(own)
                        && each.at(simulation.loop().now()).isActiveAt(simulation.loop().now()))
            .toList();
    for (Reservation other : others) {
      if (!mayShare(job, own, other)) {
        job.allocated().shares().forEach(share -> checkOutside(job, share, other));
      }
    }
    lent.getOrDefault(job.id(), ImmutableMap.of())
        .keySet()
        .forEach(name -> checkLicense(job, name, others));
  }

  /** Slurm lets a reservation of whole nodes be made over one of cores. */
  private static boolean mayShare(JobStatus job, @Nullable Reservation own, Reservation other) {
    JobRequest.WarningSignal warning = job.request().warning();
    return own == null
        ? other.maxStartDelay() > 0 && warning != null && warning.yieldsToReservations()
        : own.mayOverlap() || (own.confinesJobs() && !other.hasWholeNodes());
  }

  private static void checkInside(JobStatus job, NodeShare share, Reservation own) {
    if (!own.nodes().contains(share.node())
        || partOn(share.node(), own)
            .anyMatch(part -> !share.cores().stream().allMatch(part.cores()::contains))) {
      throw new Violation(
          RULE,
          "on " + share.node() + ", job " + job.id() + " is outside its reservation " + own.name());
    }
  }

  private static void checkOutside(JobStatus job, NodeShare share, Reservation other) {
    if (other.hasWholeNodes()
        ? other.nodes().contains(share.node())
        : partOn(share.node(), other)
            .anyMatch(
                part ->
                    share.cores().stream().anyMatch(part.cores()::contains)
                        || !Collections.disjoint(gpusOf(share), gpusOf(part)))) {
      throw new Violation(
          RULE,
          "on "
              + share.node()
              + ", job "
              + job.id()
              + " has what reservation "
              + other.name()
              + " has");
    }
  }

  private static Stream<NodeShare> partOn(String node, Reservation reservation) {
    return reservation.shares().stream().filter(part -> part.node().equals(node));
  }

  private static List<Integer> gpusOf(NodeShare share) {
    return share.gres().stream()
        .flatMap(
            held ->
                held instanceof Holding.Devices gpus && gpus.name().equals(GresSpec.GPU)
                    ? gpus.indices().asList().stream()
                    : Stream.empty())
        .toList();
  }

  private void checkLicense(JobStatus job, String name, List<Reservation> others) {
    long reserved = sum(name, Lists.transform(others, Reservation::licenses));
    Long total = reserved == 0 ? null : LicenseList.declared(simulation.config().slurm()).get(name);
    if (total != null && sum(name, lent.values()) + reserved > total) {
      throw new Violation(
          RULE, "job " + job.id() + " has some of the " + reserved + " reserved licenses " + name);
    }
  }

  private static long sum(String name, Collection<ImmutableMap<String, Long>> lists) {
    return lists.stream().mapToLong(list -> requireNonNullElse(list.get(name), 0L)).sum();
  }
}
