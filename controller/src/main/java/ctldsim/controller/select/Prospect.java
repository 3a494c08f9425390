package ctldsim.controller.select;

/**
 * The nodes that backfill offers a job at a later time, and their use by then. Its sets are in the
 * form of {@link java.util.BitSet#toLongArray}, equally long, and only to be read.
 */
public interface Prospect extends NodeUse {
  /** Some of the nodes that the job may use. */
  long[] candidates();

  long[] idle();
}
