package ctldsim.controller.lifecycle;

import com.google.common.primitives.ImmutableIntArray;
import ctldsim.common.message.NodeShare;
import ctldsim.controller.job.Job;
import ctldsim.controller.job.JobListener;
import ctldsim.controller.node.NodeTable;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobStatus;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The running jobs in the order in which their time limits end. */
public final class EndTimes implements JobListener {
  /** Above so many nodes, whole words of a set are compared faster than single bits. */
  private static final int WIDE = 8;

  /**
   * A running job, the indices of its nodes, and the moment at which it is taken to end.
   *
   * @param wide the same nodes as a set, if they are many
   */
  public record End(
      long time, long jobId, Job job, ImmutableIntArray nodes, @Nullable BitSet wide) {
    public boolean isOnAnyOf(BitSet set) {
      if (wide != null) {
        return wide.intersects(set);
      }
      for (int place = 0; place < nodes.length(); place++) {
        if (set.get(nodes.get(place))) {
          return true;
        }
      }
      return false;
    }
  }

  private static final Comparator<End> ORDER =
      (first, second) ->
          first.time != second.time
              ? Long.compare(first.time, second.time)
              : Long.compare(first.jobId, second.jobId);

  private final NodeTable nodes;
  private final List<End> ends = new ArrayList<>();
  private long version;

  public EndTimes(Context context) {
    this.nodes = context.nodes();
    context.jobs().running().forEach(this::add);
    context.jobs().listen(this);
  }

  public int size() {
    return ends.size();
  }

  /** The end at {@code place}, counted from the soonest. */
  public End get(int place) {
    return ends.get(place);
  }

  /** How many jobs end by {@code time}. */
  public int countBy(long time) {
    int low = 0;
    int high = ends.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (ends.get(middle).time <= time) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  /** Changes whenever a running job does, so that a cache can tell. */
  public long version() {
    return version;
  }

  @Override
  public void changed(Job job, JobChanged change) {
    JobStatus before = change.before();
    if (before != null && before.holdsResources()) {
      ends.remove(
          Collections.binarySearch(
              ends, new End(before.endTime(), job.id(), job, ImmutableIntArray.of(), null), ORDER));
      version++;
    }
    if (change.after().holdsResources()) {
      add(job);
      version++;
    }
  }

  private void add(Job job) {
    List<NodeShare> shares = job.allocation().shares();
    ImmutableIntArray.Builder indices = ImmutableIntArray.builder(shares.size());
    shares.forEach(share -> indices.add(nodes.get(share.node()).index()));
    ImmutableIntArray all = indices.build();
    BitSet wide = all.length() > WIDE ? new BitSet() : null;
    if (wide != null) {
      all.forEach(wide::set);
    }
    End end = new End(job.status().endTime(), job.id(), job, all, wide);
    ends.add(-Collections.binarySearch(ends, end, ORDER) - 1, end);
  }
}
