/**
 * What a client may ask of slurmctld and slurmdbd, and what it gets back. All of it is plain data.
 */
package ctldsim.protocol;
