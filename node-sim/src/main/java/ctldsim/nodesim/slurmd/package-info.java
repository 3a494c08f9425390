/** slurmd and what it runs: registration, Prolog and Epilog, batch scripts and steps. */
package ctldsim.nodesim.slurmd;
