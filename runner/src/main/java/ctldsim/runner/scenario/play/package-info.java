/** Plays a scenario's steps on a simulation, and explains the first that fails. */
package ctldsim.runner.scenario.play;
