/** What sacct, sacctmgr and sshare share: their ruled and parsable tables, and texts of records. */
package ctldsim.commands.report;
