/**
 * A live cluster: real programs call Slurm's commands, and real time and real processes enter the
 * simulation as events.
 */
package ctldsim.runner.live;
