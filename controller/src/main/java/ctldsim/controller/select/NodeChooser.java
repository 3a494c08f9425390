package ctldsim.controller.select;

/** One way to choose several nodes for a job among those that could take a share of it. */
interface NodeChooser {
  /**
   * Adds nodes to {@code need}, which already has the named ones, until it is done or none is left.
   */
  void choose(RemainingDemand need, RankedOffers offers);

  /**
   * The first index after {@code index} whose node this chooser tells apart from that one, as it
   * would a node under another switch. No {@link NodeRange} that it is offered reaches across it.
   */
  default int endOfGroup(int index) {
    return Integer.MAX_VALUE;
  }

  /** Whether the named nodes are left to it, and not taken beforehand. */
  default boolean takesNamedNodesItself() {
    return false;
  }

  /** Whether it has tried again without the small nodes by the time that it fails. */
  default boolean retriesItself() {
    return false;
  }
}
