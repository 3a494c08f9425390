package ctldsim.controller.priority;

/** How shares and usage give an association its standing for one period. */
interface ShareFormula {
  AssociationShare standingOf(SettledTree.Branch branch);

  default double factorOf(SettledTree.Branch branch) {
    return standingOf(branch).factor();
  }
}
