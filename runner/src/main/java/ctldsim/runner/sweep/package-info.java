/** Replays one workload under many settings, on many threads or machines, and compares them. */
package ctldsim.runner.sweep;
