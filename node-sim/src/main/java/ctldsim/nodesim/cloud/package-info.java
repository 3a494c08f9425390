/** A cloud as a scenario describes it, and the bill for its machines. */
package ctldsim.nodesim.cloud;
