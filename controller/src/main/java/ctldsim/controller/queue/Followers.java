package ctldsim.controller.queue;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import ctldsim.controller.job.Job;
import ctldsim.controller.job.SharedObstacle;
import ctldsim.controller.partition.Partition;
import ctldsim.protocol.job.Obstacle;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The entries that only wait behind the job that blocks their partition. A pass would tell each of
 * them the same, so it visits only the others, and says once what it has told and how far it came.
 * A follower works out what it was last told when it is asked.
 */
public final class Followers {
  /**
   * What one pass told a partition's followers.
   *
   * @param reach the last entry that the pass came to; null if it went through the whole queue
   */
  private record Telling(long pass, long time, Obstacle behind, @Nullable QueueEntry reach) {
    boolean reaches(QueueEntry entry) {
      return reach == null || entry.compareTo(reach) <= 0;
    }
  }

  /** One partition's followers. */
  private static final class Group {
    /** The latest first. Each reaches further than the one before. */
    final Deque<Telling> tellings = new ArrayDeque<>();

    int size;
  }

  final class Follower implements SharedObstacle {
    private final QueueEntry entry;
    private final Group group;
    private Telling known;

    private Follower(QueueEntry entry, Group group, Telling first) {
      this.entry = entry;
      this.group = group;
      this.known = first;
    }

    @CanIgnoreReturnValue
    private Telling catchUp() {
      for (Telling telling : group.tellings) {
        if (telling.pass() <= known.pass()) {
          break;
        }
        if (telling.reaches(entry)) {
          known = telling;
          break;
        }
      }
      return known;
    }

    @Override
    public Obstacle obstacle() {
      return catchUp().behind();
    }

    @Override
    public long considered() {
      return catchUp().time();
    }

    @Override
    public void leftBy(Job job) {
      entry.setFollower(null);
      others.add(entry);
      if (--group.size == 0) {
        groups.remove(entry.partition());
      }
    }
  }

  private final OrderedEntries all;
  private final OrderedEntries others = new OrderedEntries();
  private final Map<Partition, Group> groups = new HashMap<>();
  private long pass;

  Followers(OrderedEntries all) {
    this.all = all;
  }

  void entered(QueueEntry entry) {
    others.add(entry);
  }

  void left(QueueEntry entry) {
    entry.job().stopSharingObstacle();
    others.remove(entry);
  }

  /**
   * How far a short pass came means nothing in another order, so those whom it reached catch up.
   */
  void beforeSorting() {
    for (Group group : groups.values()) {
      for (Iterator<Telling> each = group.tellings.iterator(); each.hasNext(); ) {
        QueueEntry reach = each.next().reach();
        if (reach != null) {
          catchUpAsFarAs(reach);
          each.remove();
        }
      }
    }
  }

  private void catchUpAsFarAs(QueueEntry reach) {
    for (QueueEntry entry = all.first();
        entry != null && entry.compareTo(reach) <= 0;
        entry = all.after(entry)) {
      Follower follower = entry.follower();
      if (follower != null) {
        follower.catchUp();
      }
    }
  }

  void afterSorting() {
    others.sort();
  }

  /** Makes a follower of an entry that has just been told that it waits {@code behind} a job. */
  public void add(QueueEntry entry, Obstacle behind, long now) {
    others.remove(entry);
    Group group = groups.computeIfAbsent(entry.partition(), unused -> new Group());
    group.size++;
    Follower follower = new Follower(entry, group, new Telling(pass, now, behind, entry));
    entry.setFollower(follower);
    entry.job().share(follower);
  }

  /** Ends a pass that came as far as {@code reach}, or with null through the whole queue. */
  public void tell(Map<Partition, Obstacle> blocked, @Nullable QueueEntry reach, long now) {
    groups.forEach(
        (partition, group) -> {
          Obstacle behind = blocked.get(partition);
          if (behind != null) {
            Telling telling = new Telling(pass, now, behind, reach);
            while (!group.tellings.isEmpty() && supersedes(telling, group.tellings.getFirst())) {
              group.tellings.removeFirst();
            }
            group.tellings.addFirst(telling);
          }
        });
    pass++;
  }

  private static boolean supersedes(Telling later, Telling earlier) {
    QueueEntry reach = earlier.reach();
    return reach == null ? later.reach() == null : later.reaches(reach);
  }

  public boolean areAllIn(Set<Partition> partitions) {
    return partitions.containsAll(groups.keySet());
  }

  /** How many followers stand in a row, from the follower {@code first} on. */
  public int inARowFrom(QueueEntry first) {
    int place = all.placeOf(first);
    QueueEntry second = all.at(place + 1);
    if (second == null || !second.isFollower()) {
      return 1;
    }
    QueueEntry other = others.after(first);
    return (other == null ? all.size() : all.placeOf(other)) - place;
  }
}
