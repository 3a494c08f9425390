/** Requests that Slurm does not have: what lies behind the state of a job or a node. */
package ctldsim.protocol.explain;
