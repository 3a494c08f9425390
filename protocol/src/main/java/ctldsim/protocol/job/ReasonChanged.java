package ctldsim.protocol.job;

import ctldsim.common.journal.Event;

/** squeue gives another reason for a pending job. */
public record ReasonChanged(long jobId, Obstacle obstacle) implements Event {
  @Override
  public String describe() {
    return "job "
        + jobId
        + " waits as "
        + obstacle.reason().text()
        + ": "
        + obstacle.evidence().get();
  }

  @Override
  public boolean concernsJob(long id) {
    return id == jobId;
  }
}
