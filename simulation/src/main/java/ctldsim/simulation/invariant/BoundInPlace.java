package ctldsim.simulation.invariant;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import ctldsim.common.gres.Holding;
import ctldsim.common.journal.Event;
import ctldsim.common.message.NodeShare;
import ctldsim.common.version.Behaviour;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobStatus;
import ctldsim.simulation.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * No job begins to run with a mere count of devices that its node has named, and binding changes
 * nothing but the count. A Slurm without {@link Behaviour#BINDS_GRES_IN_PLACE} really does run such
 * jobs.
 */
final class BoundInPlace implements Checker {
  private final Simulation simulation;

  BoundInPlace(Simulation simulation) {
    this.simulation = simulation;
  }

  @Override
  public void read(Event event) {
    if (!(event instanceof JobChanged change)) {
      return;
    }
    JobStatus after = change.after();
    if (change.cause() == JobCause.BOUND) {
      if (!placeOf(requireNonNull(change.before())).equals(placeOf(after))) {
        throw new Violation(
            "binding never moves a job", change.describe() + ", and more of it has changed");
      }
    } else if ((change.cause() == JobCause.ALLOCATED || change.cause() == JobCause.CONFIGURED)
        && !after.configuring()
        && simulation.version().has(Behaviour.BINDS_GRES_IN_PLACE)) {
      requireNonNull(after.allocation()).shares().forEach(share -> checkBound(after, share));
    }
  }

  /** All that binding must leave alone. */
  private static List<Object> placeOf(JobStatus job) {
    List<Object> place = new ArrayList<>(List.of(job.shownState(), job.restarts()));
    if (job.allocation() != null) {
      for (NodeShare share : job.allocation().shares()) {
        Map<String, Long> counts = new TreeMap<>();
        share.gres().forEach(held -> counts.merge(held.name(), held.count(), Long::sum));
        place.add(share.withGres(ImmutableList.of()));
        place.add(counts);
      }
    }
    return place;
  }

  private void checkBound(JobStatus job, NodeShare share) {
    for (Holding holding : share.gres()) {
      if (!(holding instanceof Holding.Devices)
          && holding.count() > 0
          && simulation.inspector().orElseThrow().knowsDevices(share.node(), holding.name())) {
        throw new Violation(
            "a running job holds no mere count of devices",
            "job "
                + job.id()
                + " runs with a count of "
                + holding.name()
                + " on "
                + share.node()
                + ", whose devices are known");
      }
    }
  }
}
