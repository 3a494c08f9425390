/** Jobs: what they ask for, what they hold, and the states that they pass through. */
package ctldsim.protocol.job;
