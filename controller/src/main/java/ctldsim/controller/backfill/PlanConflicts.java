package ctldsim.controller.backfill;

import ctldsim.controller.backfill.StartForecast.Start;
import ctldsim.controller.node.NodeSets;
import ctldsim.controller.node.NodeTable;
import ctldsim.controller.node.NodeWords;
import ctldsim.controller.node.SparseNodeSet;
import ctldsim.controller.queue.QueueEntry;
import ctldsim.controller.topology.ExclusiveUnits;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Which nodes earlier plans and reservations keep from a job. One with {@code --exclusive=topo}
 * takes the whole blocks of its nodes. Sets of nodes are {@link NodeWords}.
 */
final class PlanConflicts {
  private final BackfillPass.Parts parts;
  private final NodeTable table;
  private final ExclusiveUnits exclusiveUnits;
  private final PlanTable plans;

  PlanConflicts(BackfillPass.Parts parts, PlanTable plans) {
    this.parts = parts;
    this.table = parts.context().nodes();
    this.exclusiveUnits = parts.context().exclusiveUnits();
    this.plans = plans;
  }

  /** Those of a trial's candidates that reservations and the plans on their blocks leave. */
  long[] openIn(Trial trial, QueueEntry entry) {
    long[] nodes = trial.candidates();
    return unreserved(
        takesBlocks(entry) ? inUnplannedBlocks(nodes, entry, trial.time()) : nodes,
        entry,
        trial.time());
  }

  /** Those of {@code nodes} that reservations leave to the job if it starts then. */
  long[] unreserved(long[] nodes, QueueEntry entry, long start) {
    return hasReservations() ? restricted(nodes, entry, start) : nodes;
  }

  /** Whether nothing else has the nodes that the trial at {@code trialTime} has found. */
  boolean isFree(QueueEntry entry, Start found, long trialTime) {
    return (isClearedByTrial(entry, found, trialTime) || !meetsPlan(entry, found))
        && !(hasReservations() && meetsReservation(entry, found));
  }

  /** The nodes that a job with this start keeps from others. */
  SparseNodeSet takenBy(QueueEntry entry, Start found) {
    SparseNodeSet own = found.placement().sparseNodes();
    return takesBlocks(entry) ? SparseNodeSet.of(blocksOf(entry, wordsOf(own))) : own;
  }

  /** When, after {@code time}, a plan first needs what the job would take with {@code nodes}. */
  long nextPlanAgainst(QueueEntry entry, long[] nodes, long time) {
    return plans.nextPlanOn(takesBlocks(entry) ? blocksOf(entry, nodes) : nodes, time);
  }

  long[] wordsOf(SparseNodeSet nodes) {
    return nodes.toWords(NodeWords.lengthFor(table));
  }

  /**
   * A shortcut. A trial has left out the nodes of the plans within its own span. That clears a
   * start at its very time, and a later one if no plan begins after the span. Rounding adds no
   * collision, since plans begin and end on the grid of {@code bf_resolution}.
   */
  private boolean isClearedByTrial(QueueEntry entry, Start found, long trialTime) {
    return parts.context().shortcuts().skipsRepeatedWork()
        && (found.time() == trialTime || plans.latestStart() <= trialTime + entry.leastLength());
  }

  private boolean meetsPlan(QueueEntry entry, Start found) {
    return plans.collides(
        wordsOf(takenBy(entry, found)),
        parts.settings().roundDown(found.time()),
        parts.settings().roundUp(found.time() + entry.leastLength()));
  }

  private boolean meetsReservation(QueueEntry entry, Start found) {
    long[] nodes = wordsOf(found.placement().sparseNodes());
    return !Arrays.equals(restricted(nodes, entry, found.time()), nodes);
  }

  private boolean hasReservations() {
    return !parts.policies().reservations().isEmpty();
  }

  private long[] restricted(long[] nodes, QueueEntry entry, long start) {
    BitSet left = BitSet.valueOf(nodes);
    parts
        .policies()
        .reservations()
        .nodes()
        .restrict(left, entry, start, start + entry.leastLength());
    return NodeWords.of(left, table);
  }

  private long[] inUnplannedBlocks(long[] nodes, QueueEntry entry, long start) {
    long[] unplanned = NodeWords.of(table.members(), table);
    plans.removePlanned(unplanned, start, start + entry.leastLength(), Integer.MAX_VALUE);
    BitSet planned = NodeSets.without(table.members(), BitSet.valueOf(unplanned));
    BitSet closed = BitSet.valueOf(blocksOf(entry, planned.toLongArray()));
    return NodeWords.of(NodeSets.without(BitSet.valueOf(nodes), closed), table);
  }

  private boolean takesBlocks(QueueEntry entry) {
    return exclusiveUnits.takesBlocks(entry.demand().request(), entry.partition().conf());
  }

  private long[] blocksOf(QueueEntry entry, long[] nodes) {
    return NodeWords.of(
        exclusiveUnits.keptBy(
            entry.demand().request(), entry.partition().conf(), BitSet.valueOf(nodes)),
        table);
  }
}
