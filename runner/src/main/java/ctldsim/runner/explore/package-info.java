/** {@code ctldsim explore}: seeded stories of jobs and faults, the harm they do, and its cure. */
package ctldsim.runner.explore;
