/** Writes a cluster and steps as a scenario file. */
package ctldsim.runner.scenario.write;
