/** What the machines put into the journal. */
package ctldsim.nodesim.event;
