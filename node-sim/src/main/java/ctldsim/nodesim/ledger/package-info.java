/** A node's own books of what it has handed out. This package is public API. */
package ctldsim.nodesim.ledger;
