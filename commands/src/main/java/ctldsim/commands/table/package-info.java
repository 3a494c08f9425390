/** Finds a command by its name and starts it. It is the one package that knows them all. */
package ctldsim.commands.table;
