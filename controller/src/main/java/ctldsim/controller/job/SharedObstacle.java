package ctldsim.controller.job;

import ctldsim.protocol.job.Obstacle;

/**
 * What passes tell many jobs alike, and when, kept once for all of them. A job shares it until it
 * is given an obstacle of its own. No journal hears of it, so its reason never changes.
 */
public interface SharedObstacle {
  Obstacle obstacle();

  long considered();

  void leftBy(Job job);
}
