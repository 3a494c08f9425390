package ctldsim.controller.backfill;

import ctldsim.controller.node.NodeWords;
import org.jspecify.annotations.Nullable;

/**
 * For spans of time, the nodes in service that no plan has. Jobs have few lengths and are tried at
 * few moments, so one span is asked about again and again. Then only the newer plans are looked at.
 */
final class UnplannedSpans {
  private static final int KEPT = 127;

  private static final class Span {
    final long start;
    final long end;
    final long[] nodes;

    /** How many of the plans have been taken out of its nodes. */
    int plans;

    Span(long start, long end, long[] nodes) {
      this.start = start;
      this.end = end;
      this.nodes = nodes;
    }
  }

  private final PlanTable table;
  private final long[] available;

  /** A newer span takes the place of one that hashes alike. Most passes need none. */
  private @Nullable Span[] spans = new Span[0];

  UnplannedSpans(PlanTable table, long[] available) {
    this.table = table;
    this.available = available;
  }

  /** Their {@link NodeWords}, which are only to be read. */
  long[] during(long start, long end) {
    if (table.size() == 0) {
      return available;
    }
    spans = spans.length == 0 ? new Span[KEPT] : spans;
    int slot = Math.floorMod(Long.hashCode(31 * start + end), KEPT);
    Span span = spans[slot];
    if (span == null || span.start != start || span.end != end) {
      span = new Span(start, end, available.clone());
      spans[slot] = span;
      table.removePlanned(span.nodes, start, end, Integer.MAX_VALUE);
    } else {
      table.removeNewerPlans(span.nodes, start, end, span.plans);
    }
    span.plans = table.size();
    return span.nodes;
  }
}
