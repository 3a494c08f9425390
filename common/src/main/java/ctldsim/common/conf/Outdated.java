package ctldsim.common.conf;

import ctldsim.common.error.SourceLocation;

/**
 * A setting that belongs to an older Slurm.
 *
 * @param cure what to write instead, which is also how it is simulated
 * @param refused whether today's Slurm refuses to start with it
 */
public record Outdated(SourceLocation location, String setting, String cure, boolean refused) {}
