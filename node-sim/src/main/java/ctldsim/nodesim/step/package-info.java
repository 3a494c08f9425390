/** How srun starts a step's tasks on the nodes, and hears of them. */
package ctldsim.nodesim.step;
