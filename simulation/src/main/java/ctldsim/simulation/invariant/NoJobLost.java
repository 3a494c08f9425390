package ctldsim.simulation.invariant;

import ctldsim.common.journal.Event;
import ctldsim.controller.Inspector;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobStatus;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * The controller has every job as the journal last told of it, until the job is over and purged.
 */
final class NoJobLost implements Checker {
  private static final String RULE = "no job is lost";

  private final Map<Long, JobStatus> jobs = new LinkedHashMap<>();
  private boolean restarted;

  @Override
  public void read(Event event) {
    if (!(event instanceof JobChanged change)) {
      return;
    }
    JobStatus after = change.after();
    if (!Objects.equals(jobs.put(after.id(), after), change.before())) {
      throw new Violation(RULE, change.describe() + ", but was not as the journal left it");
    }
    if (change.cause() == JobCause.FORGOTTEN) {
      if (!after.isFinished()) {
        throw new Violation(RULE, change.describe() + ", while it is " + after.shownState());
      }
      jobs.remove(after.id());
    }
  }

  @Override
  public void controllerStarts(boolean clean) {
    restarted = true;
    if (clean) {
      jobs.clear();
    }
  }

  @Override
  public void instantEnded(Inspector controller) {
    if (restarted) {
      restarted = false;
      count(controller);
    }
  }

  @Override
  public void storyEnded(Inspector controller) {
    count(controller);
  }

  private void count(Inspector controller) {
    for (JobStatus job : jobs.values()) {
      if (!controller.job(job.id()).equals(Optional.of(job))) {
        throw new Violation(
            RULE, "the controller no longer has job " + job.id() + " as " + job.shownState());
      }
    }
  }
}
