/** squeue: the controller's jobs and steps. */
package ctldsim.commands.squeue;
