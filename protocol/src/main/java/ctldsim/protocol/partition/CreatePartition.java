package ctldsim.protocol.partition;

import com.google.common.collect.ImmutableList;
import ctldsim.protocol.Done;
import ctldsim.protocol.SlurmRequest;

/** Makes a partition from the defaults and {@code settings}. For administrators. */
public record CreatePartition(String name, ImmutableList<PartitionSetting> settings)
    implements SlurmRequest<Done> {}
