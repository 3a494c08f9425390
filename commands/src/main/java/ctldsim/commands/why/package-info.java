/** The arguments of {@code why}. Its answers are the simulation's. */
package ctldsim.commands.why;
