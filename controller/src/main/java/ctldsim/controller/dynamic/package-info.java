/** Dynamic nodes: those that scontrol creates and deletes, and machines that add themselves. */
package ctldsim.controller.dynamic;
