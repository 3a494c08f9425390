/** How a job starts, ends, is requeued, leaves its nodes and is forgotten. */
package ctldsim.controller.lifecycle;
