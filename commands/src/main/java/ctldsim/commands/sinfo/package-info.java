/** sinfo: partitions, and the nodes in them that look alike. */
package ctldsim.commands.sinfo;
