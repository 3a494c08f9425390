/** The main scheduler: when it runs, and what one pass does. */
package ctldsim.controller.sched;
