/** Generic resources as values: what is declared, what a node has, and what a job holds. */
package ctldsim.common.gres;
