/** scontrol: its subcommands, and the keys with which it updates jobs, nodes and partitions. */
package ctldsim.commands.scontrol;
