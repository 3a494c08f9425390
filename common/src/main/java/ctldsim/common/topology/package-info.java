/** Switches and blocks, by the names of their nodes. The controller and the nodes both use them. */
package ctldsim.common.topology;
