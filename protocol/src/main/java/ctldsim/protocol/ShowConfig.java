package ctldsim.protocol;

import ctldsim.common.conf.SiteConfig;

/** Asks for the configuration as the controller last read it. */
public record ShowConfig() implements SlurmRequest<SiteConfig> {}
