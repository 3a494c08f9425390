package ctldsim.simulation.invariant;

import ctldsim.common.journal.Event;
import ctldsim.controller.Inspector;

/**
 * Guards one invariant, and throws a {@link Violation} when it breaks. Where a story leaves room
 * for doubt, a checker keeps quiet.
 */
interface Checker {
  default void read(Event event) {}

  /** A controller is about to be built. After a {@code clean} start it knows no job. */
  default void controllerStarts(boolean clean) {}

  /** Everything that was due at this instant has happened, and the controller is up. */
  default void instantEnded(Inspector controller) {}

  /** The story is over, and the controller is up. */
  default void storyEnded(Inspector controller) {}
}
