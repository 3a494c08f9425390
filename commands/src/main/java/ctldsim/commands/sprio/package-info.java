/** sprio: what the priority of each pending job is made of. */
package ctldsim.commands.sprio;
