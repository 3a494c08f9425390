package ctldsim.controller.select;

import ctldsim.controller.node.NodeTable;
import ctldsim.controller.node.NodeWords;
import ctldsim.controller.node.SparseNodeSet;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The latest choices of {@link BestFit} for plans. Every pass plans the queue anew, and far ahead
 * little has changed, so a job is often offered the same nodes in the same use as before.
 *
 * <p>A choice is kept with all that it depends on, its question, and so never goes stale. A newer
 * one takes its place when both hash alike.
 */
final class RecentChoices {
  /** About as many as a pass makes by default. More would cost the collector what they save. */
  private static final int SIZE = 1 << 9;

  /** A longer question is seldom put twice, and would take much memory. */
  private static final int MOST_NUMBERS = 1 << 10;

  @SuppressWarnings("ArrayRecordComponent") // Choices are never compared.
  private record Choice(long[] question, Placement placement) {}

  private final NodeTable nodes;
  private final NodeRanks ranks;
  private final long[] hashes = new long[SIZE];
  private final @Nullable Choice[] choices = new Choice[SIZE];

  // The question that was put last. It has no length if it is none that can be kept.
  private final long[] question = new long[MOST_NUMBERS];
  private int length;
  private long hash;

  RecentChoices(NodeTable nodes, NodeRanks ranks) {
    this.nodes = nodes;
    this.ranks = ranks;
  }

  /** What {@code demand} was given in a prospect with the same to offer, or null. */
  @Nullable Placement find(Demand demand, Prospect prospect) {
    length = writeQuestion(demand, prospect);
    hash = demand.neededCpus();
    for (int place = 0; place < length; place++) {
      hash = Long.rotateLeft(hash, 7) + question[place];
    }
    Choice known = hashes[slot()] == hash ? choices[slot()] : null;
    return known != null
            && known.placement.demand().equals(demand)
            && Arrays.equals(known.question, 0, known.question.length, question, 0, length)
        ? known.placement
        : null;
  }

  /** Keeps the answer to what {@link #find} was last asked. */
  void keep(Placement placement) {
    if (length > 0) {
      choices[slot()] = new Choice(Arrays.copyOf(question, length), placement);
      hashes[slot()] = hash;
    }
  }

  private int slot() {
    return (int) ((hash * OfferCache.SPREAD) >>> Long.numberOfLeadingZeros(SIZE - 1));
  }

  /** Returns its length, or 0 if the offer of a node in use does not follow from its counts. */
  private int writeQuestion(Demand demand, Prospect prospect) {
    SparseNodeSet candidates = prospect.candidates();
    long[] idle = prospect.idle();
    int end = 0;
    question[end++] = ranks.version();
    question[end++] = nodes.descriptionVersion();
    for (int index = 0; index < candidates.wordCount(); index++) {
      int place = candidates.placeOf(index);
      long inUse = candidates.word(index) & ~idle[place];
      if (end + 3 + Long.SIZE > MOST_NUMBERS || (!demand.goesByCounts && inUse != 0)) {
        return 0;
      }
      question[end++] = place;
      question[end++] = candidates.word(index);
      question[end++] = inUse;
      for (; inUse != 0; inUse &= inUse - 1) {
        long counts = prospect.countsOf(NodeWords.lowest(place, inUse));
        if (!FreeCounts.tellAll(counts)) {
          return 0;
        }
        question[end++] = counts;
      }
    }
    return end;
  }
}
