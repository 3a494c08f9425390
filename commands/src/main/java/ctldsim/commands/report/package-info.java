/** The ruled and parsable tables of sacctmgr and sshare. */
package ctldsim.commands.report;
