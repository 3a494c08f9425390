package ctldsim.commands.sacct;

import ctldsim.commands.show.ListingStyle;
import ctldsim.common.conf.SlurmConf;
import ctldsim.protocol.accounting.TimeWindow;

/** What all the rows of one sacct have in common. */
record Query(
    SacctOptions options, ListingStyle style, SlurmConf conf, TimeWindow window, long now) {}
