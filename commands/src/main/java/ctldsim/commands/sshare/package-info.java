/** sshare: shares, usage and fair-share factors. */
package ctldsim.commands.sshare;
