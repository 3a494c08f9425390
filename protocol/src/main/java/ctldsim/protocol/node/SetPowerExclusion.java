package ctldsim.protocol.node;
import ctldsim.protocol.SlurmRequest;
import ctldsim.protocol.Done;
import ctldsim.common.conf.ConfKey;

/** Replaces SuspendExcNodes, SuspendExcParts or SuspendExcStates until slurm.conf is read again. */
public record SetPowerExclusion(ConfKey key, String value) implements SlurmRequest<Done> {}
