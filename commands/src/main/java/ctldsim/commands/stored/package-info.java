/** The values of stored options that have a grammar: how they are read, and how they are shown. */
package ctldsim.commands.stored;
