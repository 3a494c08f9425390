/** All that passes between the controller and the machines. */
package ctldsim.common.message;
