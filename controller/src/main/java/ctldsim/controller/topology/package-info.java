/** Which switch or block each node is in now, and which of them jobs have to themselves. */
package ctldsim.controller.topology;
