/** What the controller, srun and the nodes all need to know of steps. */
package ctldsim.common.step;
