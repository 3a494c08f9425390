/** Job priorities: first come first served, or weighted factors with fair share. */
package ctldsim.controller.priority;
