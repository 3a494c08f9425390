package ctldsim.commands.sacct;

import ctldsim.common.conf.SlurmConf;

/** What all the rows of one sacct have in common. */
record Query(SacctOptions options, SlurmConf conf, Window window, long now) {}
