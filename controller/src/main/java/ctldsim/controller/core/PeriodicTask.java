package ctldsim.controller.core;

import ctldsim.common.journal.Actor;

/** The controller's timed work, in the order in which it is done within one second. */
public enum PeriodicTask {
  POWER_SCAN(Actor.POWER_SAVING),
  RESERVATIONS(Actor.CONTROLLER),
  PRIORITIES(Actor.CONTROLLER),
  JOB_CHECK(Actor.CONTROLLER),
  RESUME_AFTER(Actor.CONTROLLER),
  PING(Actor.CONTROLLER),
  PURGE(Actor.CONTROLLER),
  TIME_SLICE(Actor.CONTROLLER),
  MAIN_SCHEDULER(Actor.SCHEDULER),
  BACKFILL(Actor.BACKFILL);

  @SuppressWarnings("Immutable") // A record of an enum and a string.
  final Actor actor;

  PeriodicTask(Actor actor) {
    this.actor = actor;
  }
}
