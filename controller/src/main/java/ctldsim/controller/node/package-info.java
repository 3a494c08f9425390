/** What the controller believes of its nodes. */
package ctldsim.controller.node;
