/** sshare: shares, usage and fair-share factors. */
package ctldsim.runner.command.sshare;
