/** sacctmgr: shows and changes accounts, users, associations and QOS. */
package ctldsim.commands.sacctmgr;
