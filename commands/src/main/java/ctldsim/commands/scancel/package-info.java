/** scancel: cancels or signals jobs, tasks of arrays and steps. */
package ctldsim.commands.scancel;
