/** Writes what commands really gave into a scenario file, and leaves the rest of it alone. */
package ctldsim.runner.scenario.update;
