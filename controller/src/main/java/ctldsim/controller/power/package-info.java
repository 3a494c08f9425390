/** Power saving: when nodes are powered up and down, and what a failed resume does. */
package ctldsim.controller.power;
