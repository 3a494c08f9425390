/** Steps: how a job's CPUs, memory and devices are divided among the sruns that run in it. */
package ctldsim.controller.step;
