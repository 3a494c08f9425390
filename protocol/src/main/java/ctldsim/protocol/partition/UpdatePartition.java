package ctldsim.protocol.partition;

import com.google.common.collect.ImmutableList;
import ctldsim.protocol.Done;
import ctldsim.protocol.SlurmRequest;

/** Changes a partition. For administrators. */
public record UpdatePartition(String name, ImmutableList<PartitionSetting> settings)
    implements SlurmRequest<Done> {}
