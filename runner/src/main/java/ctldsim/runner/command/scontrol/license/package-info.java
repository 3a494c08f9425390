/** scontrol show licenses. */
package ctldsim.runner.command.scontrol.license;
