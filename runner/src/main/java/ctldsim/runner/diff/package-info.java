/** Plays one story in two ways, and shows where they part. */
package ctldsim.runner.diff;
