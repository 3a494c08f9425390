/** sacct: the jobs and steps that accounting has recorded. */
package ctldsim.commands.sacct;
