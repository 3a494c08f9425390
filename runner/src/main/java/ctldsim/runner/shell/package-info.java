/** Lets a person type commands at a simulated cluster. */
package ctldsim.runner.shell;
