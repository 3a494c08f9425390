/** Values as several commands print them. */
package ctldsim.runner.command.show;
