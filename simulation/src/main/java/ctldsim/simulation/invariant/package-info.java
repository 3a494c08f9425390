/**
 * What must hold in every story, checked by readers of the journal that keep their own copy of the
 * state.
 */
package ctldsim.simulation.invariant;
