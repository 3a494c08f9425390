/** Partitions, and the limits that they put on jobs. */
package ctldsim.controller.partition;
