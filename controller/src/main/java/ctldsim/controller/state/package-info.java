/** What the parts of the controller share. */
package ctldsim.controller.state;
