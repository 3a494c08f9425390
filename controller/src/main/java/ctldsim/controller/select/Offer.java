package ctldsim.controller.select;

import com.google.common.primitives.ImmutableLongArray;

/**
 * What one usable node could give a job.
 *
 * @param cpus its free CPUs, as far as the job could use them
 * @param tasks how many of the job's tasks those would run
 * @param gres what is free of each GRES of the request, in the request's order
 */
record Offer(int cpus, int tasks, ImmutableLongArray gres) {}
