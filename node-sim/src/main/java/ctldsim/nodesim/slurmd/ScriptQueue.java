package ctldsim.nodesim.slurmd;

import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Under {@code PrologFlags=Serial}, a node's running Prolog or Epilog and those that wait for it.
 */
final class ScriptQueue {
  private final Deque<Runnable> starts = new ArrayDeque<>(0);

  /** Runs {@code start} in its turn, which lasts until {@link #next}. */
  void add(Runnable start) {
    starts.add(start);
    if (starts.size() == 1) {
      start.run();
    }
  }

  void next() {
    starts.poll();
    if (!starts.isEmpty()) {
      starts.element().run();
    }
  }

  void clear() {
    starts.clear();
  }
}
