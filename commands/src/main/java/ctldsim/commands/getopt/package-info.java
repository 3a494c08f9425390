/** Tables of a command's options, and GNU {@code getopt_long} over them. */
package ctldsim.commands.getopt;
