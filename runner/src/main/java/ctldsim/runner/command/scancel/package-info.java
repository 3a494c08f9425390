/** scancel: cancels or signals jobs, tasks of arrays and steps. */
package ctldsim.runner.command.scancel;
