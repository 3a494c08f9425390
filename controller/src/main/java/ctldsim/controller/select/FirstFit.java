package ctldsim.controller.select;

/** A job of one node takes the first that holds it (scenario select-one-node-first-fit-with-n1). */
final class FirstFit implements NodeChooser {
  @Override
  public void choose(RemainingDemand need, RankedOffers offers) {
    offers
        .first(range -> need.nodesToMeetResources(range.offer()) <= 1)
        .ifPresent(range -> need.takeFrom(range.firstNodes(1)));
  }

  @Override
  public boolean retriesWithoutSmallNodes() {
    return false;
  }
}
