package ctldsim.simulation.invariant;

import static java.util.Objects.requireNonNull;

import ctldsim.common.journal.Event;
import ctldsim.common.message.JobRun;
import ctldsim.common.message.NodeShare;
import ctldsim.controller.Inspector;
import ctldsim.nodesim.event.MachineChanged;
import ctldsim.nodesim.event.SlurmdDied;
import ctldsim.nodesim.event.SlurmdWaits;
import ctldsim.nodesim.machine.MachineState;
import ctldsim.protocol.job.Allocation;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.node.BaseState;
import ctldsim.protocol.node.NodeChanged;
import ctldsim.simulation.Simulation;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A run that has ended holds nothing, in the controller's tables or in a node's ledger. A ledger is
 * excused if the news may not have reached it: its slurmd has been hung or dead, its node has been
 * DOWN, or the run ended while a controller started.
 */
final class NothingLeft implements Checker {
  private static final String RULE = "nothing is held by what has ended";

  private record Ended(JobRun run, Allocation allocation) {}

  private final Simulation simulation;
  private final List<Ended> endedNow = new ArrayList<>();
  private final Set<Long> holding = new HashSet<>();
  private final Set<String> mayHaveMissedNews = new HashSet<>();

  NothingLeft(Simulation simulation) {
    this.simulation = simulation;
  }

  @Override
  public void read(Event event) {
    if (event instanceof JobChanged change) {
      follow(change);
    } else if (event instanceof MachineChanged change && change.after() == MachineState.HUNG) {
      mayHaveMissedNews.add(change.node());
    } else if (event instanceof NodeChanged change
        && (change.after().isDown() || change.after().base() == BaseState.FUTURE)) {
      mayHaveMissedNews.add(change.node());
    } else if (event instanceof SlurmdDied death) {
      mayHaveMissedNews.add(death.node());
    } else if (event instanceof SlurmdWaits wait) {
      mayHaveMissedNews.add(wait.node());
    }
  }

  /** A hang is told of the machine, whose name is not its node's under {@code slurmd -F}. */
  private boolean mayHaveMissedNews(String node) {
    return mayHaveMissedNews.contains(node)
        || mayHaveMissedNews.contains(simulation.machines().hostOf(node));
  }

  private void follow(JobChanged change) {
    JobStatus after = change.after();
    if (after.holdsResources() || after.completing()) {
      holding.add(after.id());
    } else {
      holding.remove(after.id());
    }
    if (change.stopped() && simulation.inspector().isPresent()) {
      JobStatus before = requireNonNull(change.before());
      endedNow.add(
          new Ended(
              new JobRun(before.id(), before.restarts()), requireNonNull(before.allocation())));
    }
  }

  @Override
  public void controllerStarts(boolean clean) {
    if (clean) {
      holding.clear();
    }
  }

  @Override
  public void instantEnded(Inspector controller) {
    for (Ended ended : endedNow) {
      for (NodeShare share : ended.allocation().shares()) {
        String node = share.node();
        if (!mayHaveMissedNews(node)
            && simulation.machines().reservations(node).containsKey(ended.run())) {
          throw new Violation(
              RULE, "the ledger of " + node + " still has job " + ended.run().jobId());
        }
      }
    }
    endedNow.clear();
  }

  @Override
  public void storyEnded(Inspector controller) {
    for (Inspector.NodeBooking booking : controller.bookings()) {
      for (long job : booking.jobs()) {
        if (!holding.contains(job)) {
          throw new Violation(RULE, booking.node() + " is still booked for job " + job);
        }
      }
      if (holding.isEmpty() && booking.inUse()) {
        throw new Violation(RULE, booking.node() + " is in use, although no job runs or completes");
      }
    }
  }
}
