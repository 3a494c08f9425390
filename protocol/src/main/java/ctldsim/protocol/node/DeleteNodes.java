package ctldsim.protocol.node;

import ctldsim.protocol.Done;
import ctldsim.protocol.SlurmRequest;

/**
 * Removes dynamic nodes, for administrators. A refusal of some leaves the others removed.
 *
 * @param nodes a host list, which may hold NodeSets, or ALL
 */
public record DeleteNodes(String nodes) implements SlurmRequest<Done> {}
