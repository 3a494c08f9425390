/** Splits the output of {@code scontrol show} into records and fields. */
package ctldsim.simulation.snapshot.text;
