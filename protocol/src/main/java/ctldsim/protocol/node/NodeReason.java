package ctldsim.protocol.node;

import ctldsim.common.conf.SlurmConf;
import ctldsim.common.process.User;

/** Why a node is out of service, and who said so when. */
public record NodeReason(String text, User user, long time) {
  /**
   * What follows a GRES's name when a node registers another count of it than its jobs were given.
   */
  public static final String COUNT_CHANGED = "count changed and jobs are using them";

  /** A reason that the controller itself gives, which it signs with SlurmUser. */
  public static NodeReason bySlurm(String text, SlurmConf conf, long time) {
    return new NodeReason(text, conf.slurmUser(), time);
  }

  /** Slurm keeps nothing but the text of a node's reason, so only the text can tell. */
  public boolean blamesChangedCount() {
    return text.contains(COUNT_CHANGED);
  }
}
