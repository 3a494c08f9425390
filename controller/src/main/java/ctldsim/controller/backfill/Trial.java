package ctldsim.controller.backfill;

import ctldsim.controller.node.NodeWords;

/**
 * One of the moments from which backfill tries to start a job.
 *
 * @param nextRelease when a plan next lets go of a node that the job may use
 * @param candidates the {@link NodeWords} of those that no plan has while the job would run. The
 *     next trial overwrites them
 */
@SuppressWarnings("ArrayRecordComponent") // Trials are never compared.
record Trial(long time, long nextRelease, long[] candidates) {
  /** One that lies beyond {@code bf_window}, and so is not made. */
  static Trial tooLate(long time) {
    return new Trial(time, time, new long[0]);
  }
}
