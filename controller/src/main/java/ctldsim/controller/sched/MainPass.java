package ctldsim.controller.sched;

import ctldsim.common.conf.ConfWord;
import ctldsim.common.effort.Chore;
import ctldsim.controller.job.Job;
import ctldsim.controller.node.NodeSets;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.queue.Followers;
import ctldsim.controller.queue.JobQueue;
import ctldsim.controller.queue.QueueEntry;
import ctldsim.controller.state.Context;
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

  /** Whether the pass goes through the whole queue, and may tell {@link Followers} all at once. */
  private boolean tellsFollowers;

  private boolean cutShort;

  public MainPass(Context context, JobQueue queue, JobPlacer placer, Policies policies) {
    this.context = context;
    this.queue = queue;
    this.placer = placer;
    this.policies = policies;
    this.available = context.nodes().available();
  }

  /** Goes through at most {@code depth} entries. Each task of an array counts. */
  public void run(long depth) {
    if (policies.completeWait().holdsBack()) {
      return;
    }
    queue.refresh();
    tellsFollowers = depth == Long.MAX_VALUE && context.shortcuts().skipsRepeatedWork();
    long shortDepth = context.conf().number(ConfWord.DEFAULT_QUEUE_DEPTH);
    QueueEntry entry = queue.first();
    long tried = 0;
    for (; entry != null && tried < depth && !cutShort; tried++) {
      boolean started = !isToldAlready(entry) && consider(entry);
      // Short passes tell the front of the queue one by one in any case.
      if (tellsFollowers && tried > shortDepth) {
        noteIfFollower(entry);
      }
      if (!started || !queue.contains(entry)) {
        entry = next(entry);
      }
    }
    lastMet.keySet().removeIf(job -> !job.status().isPending());
    lastMet.forEach(context.jobs()::setObstacle);
    context.effort().spend(Chore.QUEUE_ENTRY, tried);
  }

  private @Nullable QueueEntry next(QueueEntry entry) {
    return tellsFollowers && queue.followers().areWorthSkipping(blockedPartitions.keySet())
        ? queue.followers().firstOtherAfter(entry)
        : queue.after(entry);
  }

  private boolean isToldAlready(QueueEntry entry) {
    return tellsFollowers
        && entry.job().sharesObstacle()
        && blockedPartitions.containsKey(entry.partition());
  }

  @SuppressWarnings("ReferenceEquality") // Only this pass can have given that very obstacle.
  private void noteIfFollower(QueueEntry entry) {
    Obstacle behind = blockedPartitions.get(entry.partition());
    if (behind != null
        && entry.job().obstacle() == behind
        && !entry.job().sharesObstacle()
        && !entry.isOfArray()
        && !entry.hasSeveralPartitions()) {
      queue.followers().add(entry, behind, context.now());
    }
  }

  /** Returns whether the job, or a task of it, has started. */
  private boolean consider(QueueEntry entry) {
    Job job = entry.job();
    job.stopSharingObstacle();
    job.considered(context.now());
    if (entry.hasSeveralPartitions()) {
      entry.verdictOfLimits().ifPresent(verdict -> lastMet.putIfAbsent(job, verdict));
    }
    if (entry.obstacleToMainScheduler().isPresent()) {
      tell(entry, entry.obstacleToMainScheduler().get());
      return false;
    }
    if (entry.isComponent()) {
      leaveToBackfill(entry);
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
      blockedPartitions.put(component.partition(), keepPartitionFor(component));
    }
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
        && !NodeSets.without(entry.demand().requiredNodes(), available).isEmpty()) {
      return false;
    }
    return tryOnNodes(entry);
  }

  private boolean tryOnNodes(QueueEntry entry) {
    Optional<Obstacle> tooFew = tooFewNodes(entry);
    if (tooFew.isPresent() && policies.reservations().obstacleTo(entry.job()).isEmpty()) {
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
    BitSet own = entry.partition().nodes();
    own.and(available);
    int left = own.cardinality();
    int needed = entry.demand().minNodes();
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
      blockedPartitions.put(entry.partition(), keepPartitionFor(entry));
    }
  }

  /** Returns what the jobs behind {@code entry} in its partition are told. */
  private Obstacle keepPartitionFor(QueueEntry entry) {
    Obstacle behind = behind(entry.job());
    if (tellsFollowers) {
      queue.followers().tell(entry.partition(), behind, context.now());
    }
    available.andNot(entry.partition().nodes());
    return behind;
  }

  /** What a job is told that may not overtake {@code ahead}. */
  public static Obstacle behind(Job ahead) {
    long id = ahead.id();
    return new Obstacle(
        PendingReason.PRIORITY,
        () -> "job " + id + " is ahead of it in the queue, and wants the same nodes");
  }
}
