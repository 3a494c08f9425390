/** Steps: what srun asks of a job, and what becomes of it. */
package ctldsim.protocol.step;
