/** What the machines really are, as a scenario describes them. The controller never sees it. */
package ctldsim.nodesim.machine;
