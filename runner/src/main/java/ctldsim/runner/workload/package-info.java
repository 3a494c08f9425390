/** The jobs of a replay, read from an SWF trace, an sacct dump or a synthetic description. */
package ctldsim.runner.workload;
