/** Which pending jobs may be tried, and in what order. */
package ctldsim.controller.queue;
