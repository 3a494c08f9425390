package ctldsim.protocol.partition;

import com.google.common.collect.ImmutableList;
import ctldsim.protocol.SlurmRequest;

/**
 * Asks for the partitions, in the order of slurm.conf.
 *
 * @param withHidden also those that are Hidden, or whose AllowGroups leave the caller out
 */
public record ListPartitions(boolean withHidden)
    implements SlurmRequest<ImmutableList<PartitionView>> {}
