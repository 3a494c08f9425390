/** Node selection, as select/cons_tres does it: which nodes, cores and devices a job gets. */
package ctldsim.controller.select;
