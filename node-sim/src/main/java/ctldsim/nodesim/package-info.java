/** The world outside the controller: {@link ctldsim.nodesim.Machines} is the way in. */
package ctldsim.nodesim;
