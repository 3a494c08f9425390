package ctldsim.controller.select;

import com.google.common.primitives.ImmutableIntArray;
import com.google.common.primitives.ImmutableLongArray;

/**
 * What one usable node could give a job.
 *
 * @param cpus what it counts for while nodes are chosen
 * @param roomCpus the CPUs over which tasks may be laid out there, which can be more
 * @param leastCpus what the job takes there however little it still needs
 * @param unit the fewest CPUs that can be allocated there
 * @param freeCpus its free CPUs, whether or not the job could use them
 */
record Offer(int cpus, int roomCpus, int leastCpus, int unit, int freeCpus, Gres gres)
    implements FitResult {
  /**
   * What the job's GRES add to an offer.
   *
   * @param counts what the job could use of each GRES of its request, in the request's order
   * @param tasks how many tasks those serve
   * @param boundCpus the CPUs that go with them, however few tasks run there
   * @param coresOn how many cores of each socket are left to choose from
   * @param skippedCores the restricted ones that its GPUs do not bring, and that are not among
   *     those
   * @param size the usable CPUs times the free GPUs
   * @param usefulGpus the GPUs that have a free core nearby, as far as the job wants them
   */
  record Gres(
      ImmutableLongArray counts,
      int tasks,
      int boundCpus,
      ImmutableIntArray coresOn,
      ImmutableIntArray skippedCores,
      long size,
      long usefulGpus) {
    static final Gres NONE =
        new Gres(
            ImmutableLongArray.of(),
            Integer.MAX_VALUE,
            0,
            ImmutableIntArray.of(),
            ImmutableIntArray.of(),
            0,
            0);
  }

  long count(int kind) {
    return gres.counts().get(kind);
  }

  /** What "small" means when the smallest nodes are dropped from a search. */
  long size() {
    return gres.size() == 0 ? cpus : gres.size();
  }
}
