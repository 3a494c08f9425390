/** A count of the simulator's own work, by which a story that never ends is stopped in time. */
package ctldsim.common.effort;
