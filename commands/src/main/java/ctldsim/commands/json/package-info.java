/** Writes the answers to {@code --json} and {@code --yaml}, in the layout of Slurm. */
package ctldsim.commands.json;
