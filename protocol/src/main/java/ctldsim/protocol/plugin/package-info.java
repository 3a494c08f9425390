/** The numbers with which Slurm and a submit plugin speak to each other. */
@NullMarked
package ctldsim.protocol.plugin;

import org.jspecify.annotations.NullMarked;
