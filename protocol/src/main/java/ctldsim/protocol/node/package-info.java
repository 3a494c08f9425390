/** Nodes: their states, and what an administrator may order for them. */
package ctldsim.protocol.node;
