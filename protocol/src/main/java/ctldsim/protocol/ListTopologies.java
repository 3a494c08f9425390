package ctldsim.protocol;

import ctldsim.common.topology.Topologies;

/** Asks for the cluster's topologies, with each node where it is now. */
public record ListTopologies() implements SlurmRequest<Topologies> {}
