package ctldsim.controller.select;

import com.google.common.primitives.ImmutableLongArray;

/**
 * Chosen neighbours, and the most that each may give once tasks and GRES are dealt out.
 *
 * @param gres of each GRES, in the order of the request
 * @param isCut whether the CPUs were held to what the job still lacked, and not just to the nodes'
 *     room
 */
record Allotment(NodeRange range, int cpus, int tasks, ImmutableLongArray gres, boolean isCut) {}
