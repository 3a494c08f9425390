package ctldsim.controller.backfill;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.ImmutableIntArray;
import ctldsim.common.kernel.Clock;
import ctldsim.controller.job.Job;
import ctldsim.controller.job.JobStatus;
import ctldsim.controller.lifecycle.EndTimes;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeSets;
import ctldsim.controller.node.NodeTable;
import ctldsim.controller.node.NodeUsage;
import ctldsim.controller.select.Occupancy;
import ctldsim.controller.state.Context;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How the nodes will be used at a later time, if no job starts and each runs to its limit. */
final class Outlook {
  /** A state is kept after every so many ends, so that none is far from one that is known. */
  private static final int STRIDE = 32;

  /** One node's usage after each of its jobs has ended, the soonest first. */
  private record Course(NodeUsage from, List<Long> times, List<NodeUsage> usages) {}

  private final NodeTable nodes;
  private final EndTimes endTimes;
  private final @Nullable Course[] courses;
  private final long[] idleFrom;
  private final List<Occupancy> strides = new ArrayList<>();
  private final Map<Integer, Occupancy> byEndCount = new HashMap<>();
  private long version = -1;

  Outlook(Context context, EndTimes endTimes) {
    this.nodes = context.nodes();
    this.endTimes = endTimes;
    this.courses = new Course[nodes.size()];
    this.idleFrom = new long[nodes.size()];
    nodes.listen(this::forget);
    context
        .jobs()
        .listen(
            (job, change) -> {
              JobStatus before = change.before();
              if (before != null && before.isRunning() && job.status().isRunning()) {
                job.allocation().shares().forEach(share -> forget(nodes.get(share.node())));
              }
            });
  }

  private void forget(Node node) {
    courses[node.index()] = null;
    idleFrom[node.index()] = Clock.UNSET;
  }

  /**
   * The state once the first {@code count} running jobs have ended. Jobs that end together count
   * together.
   */
  Occupancy after(int count) {
    if (version != endTimes.version()) {
      version = endTimes.version();
      byEndCount.clear();
      strides.clear();
      strides.add(Occupancy.present(nodes));
    }
    while (strides.size() <= count / STRIDE) {
      int known = strides.size() - 1;
      strides.add(advance(strides.get(known), known * STRIDE, (known + 1) * STRIDE));
    }
    return byEndCount.computeIfAbsent(
        count, key -> advance(strides.get(count / STRIDE), count / STRIDE * STRIDE, count));
  }

  private Occupancy advance(Occupancy state, int from, int to) {
    if (from == to) {
      return state;
    }
    BitSet idle = NodeSets.copy(state.idle());
    BitSet open = NodeSets.copy(state.open());
    long time = endTimes.get(to - 1).time();
    for (int place = from; place < to; place++) {
      ImmutableIntArray freed = endTimes.get(place).nodes();
      for (int each = 0; each < freed.length(); each++) {
        int index = freed.get(each);
        open.set(index);
        if (idleFrom(index) <= time) {
          idle.set(index);
        }
      }
    }
    return new Occupancy(Occupancy.Kind.SUPPOSED, idle, open, node -> usageAt(node, time));
  }

  private long idleFrom(int index) {
    if (idleFrom[index] == Clock.UNSET) {
      for (Job job : nodes.get(index).jobs()) {
        idleFrom[index] = Math.max(idleFrom[index], job.status().endTime());
      }
    }
    return idleFrom[index];
  }

  private NodeUsage usageAt(Node node, long time) {
    Course course = courses[node.index()];
    if (course == null) {
      course = courseOf(node);
      courses[node.index()] = course;
    }
    NodeUsage usage = course.from();
    for (int place = 0;
        place < course.times().size() && course.times().get(place) <= time;
        place++) {
      usage = course.usages().get(place);
    }
    return usage;
  }

  private static Course courseOf(Node node) {
    Course course = new Course(node.usage(), new ArrayList<>(), new ArrayList<>());
    NodeUsage usage = node.usage();
    for (Job job :
        ImmutableList.sortedCopyOf(
            Comparator.comparingLong(each -> each.status().endTime()), node.jobs())) {
      usage =
          usage.minus(
              job.allocation().shareOn(node.name()).orElseThrow(), job.allocation().claim());
      course.times().add(job.status().endTime());
      course.usages().add(usage);
    }
    return course;
  }
}
