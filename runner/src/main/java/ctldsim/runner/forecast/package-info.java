/** {@code ctldsim forecast}: plays a cluster's queue to its end, and says when each job starts. */
package ctldsim.runner.forecast;
