package ctldsim.protocol.node;

import ctldsim.common.conf.ConfKey;
import ctldsim.protocol.Done;
import ctldsim.protocol.SlurmRequest;

/** Replaces SuspendExcNodes, SuspendExcParts or SuspendExcStates until slurm.conf is read again. */
public record SetPowerExclusion(ConfKey key, String value) implements SlurmRequest<Done> {}
