package ctldsim.controller;

import ctldsim.controller.rpc.ControllerParts;
import ctldsim.simulation.Simulation;

/** Opens a running controller to the tests that must audit its tables, or break them on purpose. */
public final class ControllerTables {
  private ControllerTables() {}

  public static ControllerParts of(Simulation simulation) {
    return ((Controller) simulation.slurmctld().orElseThrow()).parts;
  }
}
