/** The running machines: who boots them, how long that takes, and who switches them off. */
package ctldsim.nodesim.fleet;
