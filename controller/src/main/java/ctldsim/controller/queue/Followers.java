package ctldsim.controller.queue;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import ctldsim.controller.job.Job;
import ctldsim.controller.job.SharedObstacle;
import ctldsim.controller.partition.Partition;
import ctldsim.protocol.job.Obstacle;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The entries that only wait behind the job that blocks their partition. A full pass tells each of
 * them the same, so they share one obstacle, and the pass need visit only the others.
 */
public final class Followers {
  private final Map<Partition, SharedObstacle> shared = new HashMap<>();
  private final Multiset<Partition> counts = HashMultiset.create();
  private final Map<Job, QueueEntry> followers = new HashMap<>();
  private final Set<QueueEntry> others = new LinkedHashSet<>();

  /** Made only when a pass asks, and dropped when priorities change. */
  private @Nullable NavigableSet<QueueEntry> othersInOrder;

  Followers() {}

  void entered(QueueEntry entry) {
    others.add(entry);
    if (othersInOrder != null) {
      othersInOrder.add(entry);
    }
  }

  void left(QueueEntry entry) {
    entry.job().stopSharingObstacle();
    others.remove(entry);
    if (othersInOrder != null) {
      othersInOrder.remove(entry);
    }
  }

  void orderChanged() {
    othersInOrder = null;
  }

  /** Makes a follower of an entry that has just been told that it waits {@code behind} a job. */
  public void add(QueueEntry entry, Obstacle behind, long now) {
    left(entry);
    followers.put(entry.job(), entry);
    counts.add(entry.partition());
    SharedObstacle obstacle =
        shared.computeIfAbsent(entry.partition(), unused -> new SharedObstacle(this::remove));
    obstacle.set(behind, now);
    entry.job().share(obstacle);
  }

  private void remove(Job job) {
    QueueEntry entry = followers.remove(job);
    if (entry != null) {
      if (counts.remove(entry.partition(), 1) == 1) {
        shared.remove(entry.partition());
      }
      entered(entry);
    }
  }

  /** Tells all followers in {@code partition} at once. */
  public void tell(Partition partition, Obstacle behind, long now) {
    SharedObstacle obstacle = shared.get(partition);
    if (obstacle != null) {
      obstacle.set(behind, now);
    }
  }

  /** Whether they are most of the queue, and all in partitions that are {@code blocked}. */
  public boolean areWorthSkipping(Set<Partition> blocked) {
    return followers.size() > 2 * others.size() && blocked.containsAll(shared.keySet());
  }

  /** The first entry behind {@code entry} that is no follower. */
  public @Nullable QueueEntry firstOtherAfter(QueueEntry entry) {
    if (othersInOrder == null) {
      othersInOrder = new TreeSet<>(others);
    }
    return othersInOrder.higher(entry);
  }
}
