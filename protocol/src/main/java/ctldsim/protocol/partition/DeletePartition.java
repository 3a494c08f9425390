package ctldsim.protocol.partition;

import ctldsim.protocol.Done;
import ctldsim.protocol.SlurmRequest;

/** Deletes a partition that no job names. For administrators. */
public record DeletePartition(String name) implements SlurmRequest<Done> {}
