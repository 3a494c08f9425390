/** The format strings and sort keys that squeue and sinfo share. */
package ctldsim.commands.layout;
