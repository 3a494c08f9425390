/** What must hold in every story, checked by readers of the journal that keep their own books. */
package ctldsim.simulation.invariant;
