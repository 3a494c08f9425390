/** Interprets job scripts and cloud programs in simulated time. */
package ctldsim.nodesim.script;
