package ctldsim.simulation.invariant;

import ctldsim.common.conf.ConfWord;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.journal.Event;
import ctldsim.controller.Inspector;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobStatus;
import ctldsim.simulation.Simulation;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/**
 * No job starts in the blocks of a job with {@code --exclusive=topo}, and such a job starts only in
 * empty ones. Jobs that take turns, and the components of one job, are not judged.
 */
final class AloneInBlocks implements Checker {
  private static final String RULE = "a job with --exclusive=topo has its blocks to itself";

  /** Such a job, and the nodes of its blocks when it started. */
  private record Holder(JobStatus job, Set<String> blocks) {}

  private final Simulation simulation;
  private final Map<Long, Holder> holders = new LinkedHashMap<>();
  private boolean applies;

  AloneInBlocks(Simulation simulation) {
    this.simulation = simulation;
  }

  @Override
  public void controllerStarts(boolean clean) {
    if (clean) {
      holders.clear();
    }
    SlurmConf conf = simulation.config().slurm();
    applies = conf.topologies().haveUnits() && !conf.has(ConfWord.GANG);
  }

  @Override
  public void read(Event event) {
    if (event instanceof JobChanged change) {
      JobStatus job = change.after();
      if (applies && change.started() && change.cause() != JobCause.RESTORED && job.het() == null) {
        simulation.inspector().ifPresent(controller -> admit(job, controller));
      } else if (!holders.isEmpty()) {
        holders.computeIfPresent(
            job.id(), (id, old) -> job.holdsResources() ? new Holder(job, old.blocks()) : null);
      }
    }
  }

  private void admit(JobStatus job, Inspector controller) {
    for (Holder holder : holders.values()) {
      for (String node : job.allocated().nodes()) {
        if (holder.blocks().contains(node)
            && controller.blocksKeptBy(holder.job()).contains(node)) {
          throw clash(holder.job().id(), job.id(), node);
        }
      }
    }
    Set<String> blocks = controller.blocksKeptBy(job);
    if (blocks.isEmpty()) {
      return;
    }
    for (Inspector.NodeBooking booking : controller.bookings()) {
      for (long other : booking.jobs()) {
        if (other != job.id() && blocks.contains(booking.node())) {
          throw clash(job.id(), other, booking.node());
        }
      }
    }
    holders.put(job.id(), new Holder(job, blocks));
  }

  private static Violation clash(long holder, long other, String node) {
    return new Violation(
        RULE, "job " + other + " has " + node + ", which is in a block of job " + holder);
  }
}
