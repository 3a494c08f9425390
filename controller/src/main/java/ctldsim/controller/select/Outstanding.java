package ctldsim.controller.select;

import com.google.common.primitives.ImmutableLongArray;

/**
 * What a job still lacks when a node is asked for its offer. A node offers no more of a GRES than
 * leaves one for each node that must follow.
 *
 * @param nodes how many more nodes it must have
 * @param gres what is missing of its total of each GRES, in the order of its request
 */
record Outstanding(int nodes, ImmutableLongArray gres) {}
