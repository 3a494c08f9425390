package ctldsim.runner.scenario.play;

import ctldsim.common.process.User;
import ctldsim.runner.scenario.Condition;
import ctldsim.runner.scenario.ExpectedResult;
import ctldsim.simulation.CommandResult;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Lets time pass until a condition holds. It stops in the same second as a test in every second
 * would, but leaves out the tests that cannot succeed.
 */
final class AwaitLoop {
  private static final long DAY = 86_400;

  /** From so many jobs on, it pays not to list them only to see that there are some. */
  private static final int DEEP_QUEUE = 100;

  /** squeue with no option but those of its layout, its words joined by line breaks. */
  private static final Pattern WHOLE_QUEUE =
      Pattern.compile("squeue(?:\\n(?:-[hlr]+|--noheader|-[hr]*[oO]\\n?.+|--[fF]ormat[=\\n].+))*");

  private final BoundedSimulation bounded;
  private final Conditions conditions;
  private final Condition condition;
  private final boolean awaitsEmptyQueue;
  private Observation seen;
  private long unchangedSince;
  private boolean standsStill;

  /** Makes the first test. */
  AwaitLoop(BoundedSimulation bounded, Conditions conditions, Condition condition) {
    this.bounded = bounded;
    this.conditions = conditions;
    this.condition = condition;
    this.awaitsEmptyQueue =
        condition instanceof Condition.OfCommand command && awaitsEmptyQueue(command);
    this.unchangedSince = bounded.now();
    this.seen = condition.testBy(conditions);
  }

  private static boolean awaitsEmptyQueue(Condition.OfCommand condition) {
    ExpectedResult expected = condition.result();
    return condition.command().user().equals(User.ROOT.name())
        && WHOLE_QUEUE.matcher(String.join("\n", condition.command().words())).matches()
        && expected.exit() == 0
        && expected.stdout().filter(text -> text.lines().isEmpty()).isPresent();
  }

  Observation lastSeen() {
    return seen;
  }

  long unchangedSince() {
    return unchangedSince;
  }

  /** Returns whether the condition holds by {@code deadline}. */
  boolean runUntil(long deadline) {
    while (!seen.holds() && bounded.now() < deadline) {
      long nextTest = Math.min(deadline, nextTestByClock());
      boolean quiet = nextTest < nextEvent();
      passUntilWorthATest(nextTest, deadline);
      Observation next = condition.testBy(conditions);
      boolean unchanged = next.value().equals(seen.value());
      standsStill = quiet && unchanged;
      unchangedSince = unchanged ? unchangedSince : bounded.now();
      seen = next;
    }
    return seen.holds();
  }

  /** When the condition may come to hold although no event happens. */
  private long nextTestByClock() {
    long now = bounded.now();
    if (condition instanceof Condition.OfCommand command
        && seen.value() instanceof CommandResult result) {
      // At midnight sacct moves on to the jobs of the new day.
      return ClockEffects.mayFulfil(command, result, standsStill)
          ? now + pollingGap()
          : (now / DAY + 1) * DAY;
    }
    return condition instanceof Condition.OfBill ? now + pollingGap() : nextEvent();
  }

  /** One second, until the value has stood still for a day. Then the gap grows with that time. */
  private long pollingGap() {
    long still = bounded.now() - unchangedSince;
    return still < DAY ? 1 : still / 1_000;
  }

  private void passUntilWorthATest(long nextTest, long deadline) {
    Optional<Object> before = revision();
    bounded.approach(Math.min(nextTest, nextEvent()));
    while (bounded.now() < deadline && before.isPresent() && before.equals(revision())) {
      bounded.approach(Math.min(deadline, nextEvent()));
    }
  }

  /** A value from the journal that must change before the condition can hold, if there is one. */
  private Optional<Object> revision() {
    EventLog log = bounded.eventLog();
    if (condition instanceof Condition.OfJob job && job.asksOnlyWhatTheJournalTells()) {
      return Optional.of(
          List.of(bounded.simulation().slurmctld(), log.revisionOf(job.id(), job.task())));
    }
    return awaitsEmptyQueue && log.unfinishedJobs() > DEEP_QUEUE
        ? Optional.of(DEEP_QUEUE)
        : Optional.empty();
  }

  private long nextEvent() {
    return bounded.simulation().loop().nextTime();
  }
}
