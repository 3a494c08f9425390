/** What a scenario file says: a cluster, and steps with conditions. */
package ctldsim.runner.scenario;
