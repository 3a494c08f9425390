package ctldsim.controller.backfill;

import static java.util.Objects.requireNonNull;

import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeTable;
import ctldsim.controller.node.NodeWords;
import ctldsim.controller.node.SparseNodeSet;
import java.util.Arrays;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * A set of nodes that grows as the running jobs end, such as the idle ones. A node with one job
 * joins at that job's end, a word at a time. Only nodes with several jobs are looked at singly.
 */
final class FreedNodes {
  private final FutureUsage future;
  private final long[] whenIdle;
  private final boolean needsFreeCore;
  private final ToLongFunction<Node> joinsAt;

  /** The set once so many of the running jobs are gone, where that has been asked. */
  private long[] @Nullable [] stages = new long[1][];

  private int lastStage;
  private long version = -1;
  private long[] joinTimes = new long[0];
  private int[] joinVersions = new int[0];

  /**
   * {@code whenIdle} is the set once all jobs have ended, and {@code joinsAt} says when one of its
   * nodes that is in use belongs to it, which only a node with a free core does if it {@code
   * needsFreeCore}.
   */
  FreedNodes(
      FutureUsage future, long[] whenIdle, boolean needsFreeCore, ToLongFunction<Node> joinsAt) {
    this.future = future;
    this.whenIdle = whenIdle;
    this.needsFreeCore = needsFreeCore;
    this.joinsAt = joinsAt;
  }

  /** Its {@link NodeWords} once the first {@code ended} jobs are gone. They are only to be read. */
  long[] after(int ended) {
    if (ended == future.endTimes.size() && ended > 0) {
      return whenIdle;
    }
    if (version != future.version()) {
      version = future.version();
      Arrays.fill(stages, 0, lastStage + 1, null);
      stages[0] = present();
      lastStage = 0;
    }
    long[] known = ended <= lastStage ? stages[ended] : null;
    return known == null ? addStage(ended) : known;
  }

  private long[] addStage(int ended) {
    int before = Math.min(ended, lastStage);
    while (stages[before] == null) {
      before--;
    }
    long[] stage = advance(requireNonNull(stages[before]), before, ended);
    stages = ended < stages.length ? stages : Arrays.copyOf(stages, 2 * ended);
    stages[ended] = stage;
    lastStage = Math.max(lastStage, ended);
    return stage;
  }

  private long[] present() {
    NodeTable nodes = future.nodes;
    long[] words = NodeWords.of(nodes.idle(), nodes);
    long[] asked = needsFreeCore ? NodeWords.of(nodes.free().open(), nodes) : whenIdle;
    for (int place = 0; place < words.length; place++) {
      long inUse = asked[place] & whenIdle[place] & ~words[place];
      words[place] &= whenIdle[place];
      words[place] |= inUse == 0 ? 0 : joinedBy(FutureUsage.PRESENT, place, inUse);
    }
    return words;
  }

  private long[] advance(long[] known, int endedBefore, int ended) {
    long[] words = known.clone();
    long[] shared = future.shared();
    long time = future.timeAfter(ended);
    for (int end = endedBefore; end < ended; end++) {
      SparseNodeSet left = future.endTimes.get(end).nodes();
      for (int index = 0; index < left.wordCount(); index++) {
        int place = left.placeOf(index);
        long relieved = left.word(index) & whenIdle[place] & ~words[place];
        long doubtful = relieved & shared[place];
        words[place] |= relieved & ~doubtful;
        words[place] |= doubtful == 0 ? 0 : joinedBy(time, place, doubtful);
      }
    }
    return words;
  }

  /** Those nodes of one word that belong to the set at {@code time}. */
  private long joinedBy(long time, int place, long word) {
    if (joinTimes.length == 0) {
      joinTimes = new long[whenIdle.length * Long.SIZE];
      joinVersions = new int[joinTimes.length];
    }
    long joined = 0;
    for (long left = word; left != 0; left &= left - 1) {
      int index = NodeWords.lowest(place, left);
      if (joinVersions[index] != future.versionOf(index)) {
        joinVersions[index] = future.versionOf(index);
        joinTimes[index] = joinsAt.applyAsLong(future.nodes.get(index));
      }
      joined |= joinTimes[index] <= time ? 1L << index : 0;
    }
    return joined;
  }
}
