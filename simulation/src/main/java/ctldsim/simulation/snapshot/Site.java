package ctldsim.simulation.snapshot;

import com.google.common.collect.ImmutableMap;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.process.Users;
import ctldsim.protocol.job.PendingReason;
import java.util.Map;

/**
 * What each file of a snapshot is read against.
 *
 * @param nodes those that the controller will have, in node order
 * @param now the moment of the snapshot
 * @param knownReasons by their text; many jobs have the same, and reading one is slow
 */
record Site(
    SlurmConf conf,
    ImmutableMap<String, NodeConf> nodes,
    Users users,
    long now,
    Losses losses,
    Map<String, PendingReason> knownReasons) {
  /**
   * A moment that has passed. The files are written one by one, so theirs can be a little later.
   */
  long past(long moment) {
    return Math.min(moment, now);
  }
}
