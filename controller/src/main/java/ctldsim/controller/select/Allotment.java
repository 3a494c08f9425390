package ctldsim.controller.select;

import com.google.common.primitives.ImmutableLongArray;

/**
 * Chosen neighbours, and the most that each may give once tasks and GRES are dealt out.
 *
 * @param gres of each GRES, in the order of the request
 */
record Allotment(NodeRange range, int cpus, int tasks, ImmutableLongArray gres) {}
