/** squeue: the controller's jobs and steps. */
package ctldsim.runner.command.squeue;
