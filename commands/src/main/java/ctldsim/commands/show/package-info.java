/** Values as several commands print them. */
package ctldsim.commands.show;
