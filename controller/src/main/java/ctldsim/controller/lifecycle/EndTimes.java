package ctldsim.controller.lifecycle;

import com.google.common.primitives.Longs;
import ctldsim.common.message.NodeShare;
import ctldsim.controller.job.Job;
import ctldsim.controller.job.JobListener;
import ctldsim.controller.node.NodeTable;
import ctldsim.controller.node.SparseNodeSet;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobStatus;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The running jobs in the order in which their time limits end. */
public final class EndTimes implements JobListener {
  /** A running job, its nodes, and the moment at which it is taken to end. */
  public record End(long time, long jobId, Job job, SparseNodeSet nodes) {}

  private final NodeTable nodes;
  private final List<End> ends = new ArrayList<>();

  /** The same times again, to be searched without a look at each end. */
  private long[] times = new long[0];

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

  public long timeAt(int place) {
    return times[place];
  }

  /** How many jobs end by {@code time}. */
  public int countBy(long time) {
    int low = 0;
    int high = ends.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (times[middle] <= time) {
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
      int place = placeOf(before.endTime(), job.id());
      ends.remove(place);
      System.arraycopy(times, place + 1, times, place, ends.size() - place);
      version++;
    }
    if (change.after().holdsResources()) {
      add(job);
      version++;
    }
  }

  /** Jobs that end together are in the order of their ids. */
  private int placeOf(long time, long jobId) {
    int low = countBy(time - 1);
    int high = low < size() && times[low] == time ? countBy(time) : low;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (ends.get(middle).jobId() < jobId) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  private void add(Job job) {
    List<NodeShare> shares = job.allocation().shares();
    BitSet held = new BitSet(nodes.get(shares.get(shares.size() - 1).node()).index() + 1);
    for (NodeShare share : shares) {
      held.set(nodes.get(share.node()).index());
    }
    End end = new End(job.status().endTime(), job.id(), job, SparseNodeSet.of(held));
    int place = placeOf(end.time(), job.id());
    times = Longs.ensureCapacity(times, ends.size() + 1, ends.size());
    System.arraycopy(times, place, times, place + 1, ends.size() - place);
    times[place] = end.time();
    ends.add(place, end);
  }
}
