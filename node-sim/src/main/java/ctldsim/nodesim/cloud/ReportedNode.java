package ctldsim.nodesim.cloud;

import com.google.common.collect.ImmutableList;
import java.util.Optional;

/**
 * What Slurm tells the cloud's scripts of a node.
 *
 * @param state its words, as scontrol prints them
 * @param firstJob the id of the first job that has the node, or 0
 */
public record ReportedNode(ImmutableList<String> state, String reason, long firstJob) {
  /** Asks the controller. */
  public interface Source {
    /** Empty if the controller is down, or has no such node. */
    Optional<ReportedNode> show(String node);
  }
}
