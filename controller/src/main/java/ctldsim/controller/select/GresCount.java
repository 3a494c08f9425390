package ctldsim.controller.select;

/**
 * How much of one GRES a job gets on one node.
 *
 * @param near the part that is sought beside its cores
 */
record GresCount(long near, long total) {}
