/** scontrol show licenses. */
package ctldsim.commands.scontrol.license;
