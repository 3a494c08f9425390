package ctldsim.simulation.invariant;

import ctldsim.common.journal.Entry;
import ctldsim.controller.Inspector;
import ctldsim.protocol.job.PriorityChanged;
import ctldsim.simulation.Simulation;
import java.util.List;
import java.util.Optional;

/** All checkers, watching one simulation from its beginning. */
public final class Invariants {
  private final Simulation simulation;
  private final List<Checker> checkers;

  /** Subscribes to a simulation that has not begun. */
  public Invariants(Simulation simulation) {
    this.simulation = simulation;
    this.checkers =
        List.of(
            new NoJobLost(),
            new JobTransitions(),
            new ComponentsTogether(),
            new NodeTransitions(),
            new RebootsSpareJobs(simulation),
            new WithinCapacity(simulation),
            new WithinReservation(simulation),
            new OneAtATime(),
            new AloneInBlocks(simulation),
            new BoundInPlace(simulation),
            new ConfiguringEnds(simulation.loop()),
            new NothingLeft(simulation));
    simulation.journal().subscribe(this::read);
    simulation.beforeEachControllerStart(
        clean -> checkers.forEach(checker -> checker.controllerStarts(clean)));
  }

  private void read(Entry entry) {
    if (entry.event() instanceof PriorityChanged) {
      return; // No invariant concerns these, and a deep queue has them by the million.
    }
    for (Checker checker : checkers) {
      checker.read(entry.event());
    }
  }

  /** To be called when nothing more is due at the present instant. */
  public void instantEnded() {
    Optional<Inspector> controller = simulation.inspector();
    if (controller.isPresent()) {
      for (Checker checker : checkers) {
        checker.instantEnded(controller.get());
      }
    }
  }

  /** Makes the checks that cost too much for every instant. */
  public void storyEnded() {
    simulation.inspector().ifPresent(up -> checkers.forEach(checker -> checker.storyEnded(up)));
  }
}
