/** The ctldsim command line: one class for each subcommand. */
package ctldsim.runner.cli;
