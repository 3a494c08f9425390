package ctldsim.controller.select;

import ctldsim.controller.node.SparseNodeSet;

/** The nodes that backfill offers a job at a later time, and their use by then. */
public interface Prospect extends NodeUse {
  /** Some of the nodes that the job may use. */
  SparseNodeSet candidates();

  /** In the form of {@link java.util.BitSet#toLongArray}, with every word, and only to be read. */
  long[] idle();
}
