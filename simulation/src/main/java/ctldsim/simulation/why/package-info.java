/** Says in plain sentences why a job, a node or a step is as it is. */
package ctldsim.simulation.why;
