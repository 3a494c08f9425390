package ctldsim.controller.select;

import java.util.List;

/** The default choice of nodes: the tightest of the {@link NodeRuns} that holds the job. */
final class BestFit implements NodeChooser {
  @Override
  public void choose(RemainingDemand need, RankedOffers offers) {
    boolean contiguous = offers.demand().request().contiguous();
    if (contiguous || !offers.named().isEmpty()) {
      // Here a run of a worse rank can win, so all ranks are compared at once.
      NodeRuns.choose(
          need, need.isDone() ? List.of() : offers.allRanks(), offers::namedIn, contiguous);
    } else {
      offers.forEachRank(
          need,
          rank -> NodeRuns.choose(need, List.of(rank), offers::namedIn, /* contiguous= */ false));
    }
  }
}
