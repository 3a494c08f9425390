/** Which jobs may be preempted for which, and how. */
package ctldsim.controller.preempt;
