/** Partitions, as clients see and change them. */
package ctldsim.protocol.partition;
