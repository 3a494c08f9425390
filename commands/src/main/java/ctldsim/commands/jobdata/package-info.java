/** The records of jobs and steps that squeue and scontrol print as JSON or YAML. */
package ctldsim.commands.jobdata;
