package ctldsim.protocol.node;

import ctldsim.protocol.Done;
import ctldsim.protocol.SlurmRequest;

/** Adds the CLOUD or FUTURE nodes of a NodeName line, for administrators. */
public record CreateNodes(String line) implements SlurmRequest<Done> {}
