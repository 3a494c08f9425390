package ctldsim.controller.select;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** What the shortcuts of node selection remember of one {@link Demand}. */
final class KnownOfDemand {
  final NoRoomCache.Known noRoom = new NoRoomCache.Known();

  /** What the {@link OfferCache} knows the demand by, or 0. */
  int numberInCache;

  /** Kept for {@link NodeSelector#nodesWhenIdle}, and negative until that is asked. */
  int nodesWhenIdle = -1;

  /** The {@link NodeRanks#version} for which that was worked out. */
  long ranksVersion;

  /** If {@link Demand#fitsAnyUsableNodes}, those that were last found to hold it when idle. */
  @Nullable BitSet nodesThatFit;

  private @Nullable OffersByCounts offers;

  OffersByCounts offers() {
    if (offers == null) {
      offers = new OffersByCounts();
    }
    return offers;
  }
}
