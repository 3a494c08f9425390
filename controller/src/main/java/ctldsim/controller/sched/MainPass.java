package ctldsim.controller.sched;

import ctldsim.common.effort.Chore;
import ctldsim.controller.job.Job;
import ctldsim.controller.node.NodeSets;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.queue.Followers;
import ctldsim.controller.queue.JobQueue;
import ctldsim.controller.queue.QueueEntry;
import ctldsim.controller.state.Context;
import ctldsim.protocol.Shortcut;
import ctldsim.protocol.job.Allocation;
import ctldsim.protocol.job.Hold;
import ctldsim.protocol.job.Obstacle;
import ctldsim.protocol.job.PendingReason;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One pass of the main scheduler: strictly in the order of the queue, for each set of nodes. */
public final class MainPass {
  private final Context context;
  private final JobQueue queue;
  private final JobPlacer placer;
  private final Policies policies;
  private final BitSet available;

  /** For each partition that a waiting job blocks, the reason of the jobs behind it. */
  private final Map<Partition, Obstacle> blockedPartitions = new HashMap<>();

  private final Map<String, Obstacle> blockedReservations = new HashMap<>();

  /** For each job with several partitions, the obstacle in the last of them: only that is shown. */
  private final Map<Job, Obstacle> lastMet = new LinkedHashMap<>();

  /**
   * The last task of an array that did not start. Later ones are not tried, and share its reason.
   */
  private @Nullable QueueEntry waitingTask;

  /** Whether every partition that has {@link Followers} is blocked. */
  private boolean allFollowersAreBlocked;

  private boolean cutShort;

  private MainPass(Context context, JobQueue queue, JobPlacer placer, Policies policies) {
    this.context = context;
    this.queue = queue;
    this.placer = placer;
    this.policies = policies;
    this.available = context.nodes().available();
  }

  /** Goes through at most {@code depth} entries. Each task of an array counts. */
  public static void run(
      Context context, JobQueue queue, JobPlacer placer, Policies policies, long depth) {
    if (!policies.completeWait().holdsBack()) {
      queue.refresh();
      if (!queue.isEmpty()) {
        new MainPass(context, queue, placer, policies).goThrough(depth);
      }
    }
  }

  private void goThrough(long depth) {
    QueueEntry next = queue.first();
    QueueEntry last = null;
    long visited = 0;
    for (long left = depth; next != null && left > 0 && !cutShort; visited++) {
      int skipped = (int) Math.min(left, followersToSkipFrom(next));
      last = skipped > 0 ? queue.behind(next, skipped - 1) : next;
      boolean hasTasksLeft = skipped == 0 && visit(last) && queue.contains(last);
      next = hasTasksLeft ? last : queue.after(last);
      left -= Math.max(1, skipped);
    }
    queue.followers().tell(blockedPartitions, next == null ? null : last, context.now());
    lastMet.keySet().removeIf(job -> !job.status().isPending());
    lastMet.forEach(context.jobs()::setObstacle);
    context.effort().spend(Chore.QUEUE_ENTRY, visited);
  }

  private int followersToSkipFrom(QueueEntry entry) {
    if (!entry.isFollower()) {
      return 0;
    }
    if (allFollowersAreBlocked) {
      return queue.followers().inARowFrom(entry);
    }
    return blockedPartitions.containsKey(entry.partition()) ? 1 : 0;
  }

  /** {@link #consider}, after which a job that only waits its turn becomes a follower. */
  @SuppressWarnings("ReferenceEquality") // Only this pass can have given that very obstacle.
  private boolean visit(QueueEntry entry) {
    boolean started = consider(entry);
    Obstacle behind = blockedPartitions.get(entry.partition());
    if (behind != null
        && entry.job().obstacle() == behind
        && !entry.isOfArray()
        && !entry.isComponent()
        && !entry.hasSeveralPartitions()
        && context.shortcuts().takes(Shortcut.SKIP_FOLLOWERS)) {
      queue.followers().add(entry, behind, context.now());
    }
    return started;
  }

  /** Returns whether the job, or a task of it, has started. */
  private boolean consider(QueueEntry entry) {
    Job job = entry.job();
    job.stopSharingObstacle();
    job.considered(context.now());
    if (entry.isComponent()) {
      leaveToBackfill(entry);
      return false;
    }
    if (entry.isDrawnIn()) {
      return tryInMagnetic(entry);
    }
    if (entry.hasSeveralPartitions()) {
      entry.verdictOfLimits().ifPresent(verdict -> lastMet.putIfAbsent(job, verdict));
    }
    if (entry.obstacleToMainScheduler().isPresent()) {
      tell(entry, entry.obstacleToMainScheduler().get());
      return false;
    }

    if (!entry.isOfArray()) {
      return tryToStart(entry);
    }
    Optional<Obstacle> shared = policies.arrays().throttle(job).or(() -> obstacleOfSibling(entry));
    if (shared.isPresent()) {
      tell(entry, shared.get());
      return false;
    }
    boolean started = tryToStart(entry);
    waitingTask = started ? null : entry;
    return started;
  }

  /**
   * A component of a heterogeneous job blocks its partition. If that is blocked already, the pass
   * ends (scenario component-in-a-blocked-partition-ends-the-pass).
   */
  private void leaveToBackfill(QueueEntry component) {
    cutShort = blockedPartitions.containsKey(component.partition());
    if (!cutShort) {
      blockPartition(component);
    }
  }

  /** A job that does not start in a MAGNETIC reservation gets its reason outside it. */
  private boolean tryInMagnetic(QueueEntry entry) {
    if (blockedReservations.containsKey(entry.reservation())
        || entry.obstacleToMainScheduler().isPresent()) {
      return false;
    }
    Proposal proposal = placer.propose(entry, available, Allocation.Source.MAIN_SCHEDULER);
    if (proposal instanceof Proposal.Wait wait && wait.obstacle().reason().meansWaitingForNodes()) {
      block(entry);
    }
    return proposal instanceof Proposal.Start && placer.commit(proposal).isEmpty();
  }

  private Optional<Obstacle> obstacleOfSibling(QueueEntry entry) {
    if (waitingTask == null
        || !waitingTask.isOfSameArrayAndPartition(entry)
        || waitingTask.job().status().hold() != Hold.NONE) {
      return Optional.empty();
    }
    Obstacle sibling = obstacleSoFar(waitingTask);
    Obstacle own = obstacleSoFar(entry);
    PendingReason reason = sibling.reason().withoutDetails();
    return Optional.of(
        own.reason().withoutDetails().equals(reason)
            ? own
            : new Obstacle(reason, sibling.evidence()));
  }

  private boolean tryToStart(QueueEntry entry) {
    PendingReason reason = obstacleSoFar(entry).reason();
    Obstacle behind =
        entry.reservation() == null
            ? blockedPartitions.get(entry.partition())
            : blockedReservations.get(entry.reservation());
    if (behind != null) {
      if (reason.meansWaitingForNodes() || reason.equals(PendingReason.PRIORITY)) {
        tell(entry, behind);
      }
      return false;
    }
    if (reason.meansNodesNotAvailable()
        && !NodeSets.hasAll(available, entry.demand().requiredNodes())) {
      return false;
    }
    return tryOnNodes(entry);
  }

  private boolean tryOnNodes(QueueEntry entry) {
    Optional<Obstacle> tooFew = tooFewNodes(entry);
    if (tooFew.isPresent() && policies.reservations().obstacleTo(entry).isEmpty()) {
      tell(entry, tooFew.get());
      block(entry);
      return false;
    }
    Proposal proposal = placer.propose(entry, available, Allocation.Source.MAIN_SCHEDULER);
    Optional<Obstacle> obstacle = placer.commit(proposal);
    if (proposal instanceof Proposal.NeverFits never) {
      never
          .shown()
          .filter(shown -> entry.job().status().hold() == Hold.NONE)
          .ifPresent(shown -> tell(entry, shown));
      available.andNot(entry.demand().requiredNodes());
    } else if (obstacle.isPresent()) {
      tell(entry, obstacle.get());
      keepNodesFor(entry, obstacle.get());
      // Under bf_licenses backfill takes over at a job that lacks licenses.
      cutShort =
          obstacle.get().reason().equals(PendingReason.LICENSES)
              && policies.licenses().arePlanned();
    }
    return obstacle.isEmpty();
  }

  private Obstacle obstacleSoFar(QueueEntry entry) {
    Job job = entry.job();
    return entry.hasSeveralPartitions()
        ? lastMet.getOrDefault(job, job.obstacle())
        : job.obstacle();
  }

  private void tell(QueueEntry entry, Obstacle obstacle) {
    if (entry.hasSeveralPartitions()) {
      lastMet.put(entry.job(), obstacle);
    } else {
      context.jobs().setObstacle(entry.job(), obstacle);
    }
  }

  private Optional<Obstacle> tooFewNodes(QueueEntry entry) {
    int needed = entry.demand().minNodes();
    if (needed == 1 && entry.partition().hasAnyOf(available)) {
      return Optional.empty();
    }
    BitSet own = entry.partition().nodes();
    own.and(available);
    int left = own.cardinality();
    String partition = entry.partition().name();
    return left >= needed
        ? Optional.empty()
        : Optional.of(
            new Obstacle(
                PendingReason.NODES_UNAVAILABLE,
                () ->
                    "it needs "
                        + needed
                        + " of the nodes of partition "
                        + partition
                        + ", and "
                        + left
                        + " are in service and not kept for a job of another partition"));
  }

  /** Nothing may overtake a job that waits for nodes, so those nodes are kept from everybody. */
  private void keepNodesFor(QueueEntry entry, Obstacle obstacle) {
    PendingReason reason = obstacle.reason();
    boolean blocks =
        reason.meansWaitingForNodes() || policies.accounting().limits().stopsQueue(obstacle);
    BitSet required = entry.demand().requiredNodes();
    if (required.cardinality() < entry.demand().minNodes()) {
      if (blocks) {
        block(entry);
      }
    } else if (blocks || reason.equals(PendingReason.LICENSES) || reason.meansNodesNotAvailable()) {
      available.andNot(required);
    }
  }

  private void block(QueueEntry entry) {
    String reservation = entry.reservation();
    if (reservation != null) {
      blockedReservations.put(reservation, behind(entry.job()));
    } else {
      blockPartition(entry);
    }
  }

  private void blockPartition(QueueEntry entry) {
    blockedPartitions.put(entry.partition(), behind(entry.job()));
    allFollowersAreBlocked = queue.followers().areAllIn(blockedPartitions.keySet());
    available.andNot(entry.partition().nodes());
  }

  /** What a job is told that may not overtake {@code ahead}. */
  public static Obstacle behind(Job ahead) {
    long id = ahead.id();
    return new Obstacle(
        PendingReason.PRIORITY,
        () -> "job " + id + " is ahead of it in the queue, and wants the same nodes");
  }
}
