package ctldsim.controller.job;

import ctldsim.protocol.job.Obstacle;
import java.util.function.Consumer;

/**
 * What a pass tells many jobs alike, and when, kept once for all of them. A job shares it until it
 * is given an obstacle of its own.
 */
public final class SharedObstacle {
  private final Consumer<Job> onLeaving;
  private Obstacle obstacle = Obstacle.NONE;
  private long considered;

  public SharedObstacle(Consumer<Job> onLeaving) {
    this.onLeaving = onLeaving;
  }

  /** No journal hears of this, so it must have the reason that the jobs show already. */
  public void set(Obstacle next, long now) {
    obstacle = next;
    considered = now;
  }

  Obstacle obstacle() {
    return obstacle;
  }

  long considered() {
    return considered;
  }

  void leftBy(Job job) {
    onLeaving.accept(job);
  }
}
