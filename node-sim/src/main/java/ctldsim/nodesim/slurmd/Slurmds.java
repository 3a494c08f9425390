package ctldsim.nodesim.slurmd;

import org.jspecify.annotations.Nullable;

/** Finds the daemon of a node. */
public interface Slurmds {
  /** Null if the machine is off, or its slurmd is not running. */
  @Nullable Slurmd answering(String node);
}
