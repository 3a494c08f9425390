package ctldsim.controller.select;

import com.google.common.primitives.ImmutableLongArray;

/**
 * What one usable node could give a job.
 *
 * @param cpus its free CPUs, as far as the job could use them
 * @param leastCpus what the job is charged there however few tasks it runs
 * @param tasks how many of the job's tasks would fit
 * @param threads how many CPUs of each core the job uses
 * @param unit the fewest CPUs that can be allocated there
 * @param freeCpus its free CPUs, whether or not the job could use them
 */
record Offer(int cpus, int leastCpus, int tasks, int threads, int unit, int freeCpus, Gres gres)
    implements FitResult {
  /**
   * The GRES in an offer.
   *
   * @param counts what the job could use of each GRES of its request, in the request's order
   * @param freeGpus all the free GPUs of the wanted types
   * @param usefulGpus those that have a free core nearby, as far as the job wants them
   */
  record Gres(ImmutableLongArray counts, long freeGpus, long usefulGpus) {
    static final Gres NONE = new Gres(ImmutableLongArray.of(), 0, 0);
  }

  long count(int kind) {
    return gres.counts().get(kind);
  }

  /**
   * What "small" means when the smallest nodes are dropped from a search: the CPUs, or for a job
   * that wants GPUs the free CPUs times the free GPUs.
   */
  long size() {
    return gres.freeGpus() == 0 ? cpus : freeCpus * gres.freeGpus();
  }
}
