/** Runs a workload on a simulated cluster, and measures what becomes of its jobs. */
package ctldsim.runner.replay;
