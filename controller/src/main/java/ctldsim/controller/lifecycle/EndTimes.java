package ctldsim.controller.lifecycle;

import static java.util.Objects.requireNonNull;

import ctldsim.common.message.NodeShare;
import ctldsim.controller.job.Job;
import ctldsim.controller.job.JobListener;
import ctldsim.controller.node.NodeTable;
import ctldsim.controller.node.SparseNodeSet;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobStatus;
import org.jspecify.annotations.Nullable;

/** The running jobs in the order in which their time limits end. */
public final class EndTimes implements JobListener {
  /** A running job, its nodes, and the moment at which it is taken to end. */
  public record End(long time, long jobId, Job job, SparseNodeSet nodes) {}

  private final NodeTable nodes;

  /** The {@code size} ends lie from {@code head} on, so that a change moves the shorter side. */
  private @Nullable End[] ends = new End[0];

  /** The same times again, to be searched without a look at each end. */
  private long[] times = new long[0];

  private int head;
  private int size;
  private long version;

  public EndTimes(Context context) {
    this.nodes = context.nodes();
    context.jobs().running().forEach(this::add);
    context.jobs().listen(Scope.RUNS, this);
  }

  public int size() {
    return size;
  }

  /** The end at {@code place}, counted from the soonest. */
  public End get(int place) {
    return requireNonNull(ends[head + place]);
  }

  public long timeAt(int place) {
    return times[head + place];
  }

  /** How many jobs end by {@code time}. */
  public int countBy(long time) {
    int low = 0;
    int high = size;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (times[head + middle] <= time) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  /** The first place, {@code from} on and before {@code last}, of a job on any of {@code words}. */
  public int firstOn(long[] words, int from, int last) {
    int slot = head + from;
    while (slot < head + last && !requireNonNull(ends[slot]).nodes.intersects(words)) {
      slot++;
    }
    return slot - head;
  }

  /** Changes whenever a running job does, so that a cache can tell. */
  public long version() {
    return version;
  }

  @Override
  public void changed(Job job, JobChanged change) {
    JobStatus before = change.before();
    if (before != null && before.holdsResources()) {
      remove(placeOf(before.endTime(), job.id()));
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
    int high = low < size && timeAt(low) == time ? countBy(time) : low;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (get(middle).jobId() < jobId) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  private void add(Job job) {
    SparseNodeSet.Builder set = new SparseNodeSet.Builder();
    for (NodeShare share : job.allocation().shares()) {
      int index = nodes.get(share.node()).index();
      set.add(index, index + 1);
    }
    End end = new End(job.status().endTime(), job.id(), job, set.build());
    insert(placeOf(end.time(), job.id()), end);
  }

  private void insert(int place, End end) {
    if (head == 0 || head + size == ends.length) {
      makeRoomOnBothSides();
    }
    if (place < size / 2) {
      move(0, place, -1);
      head--;
    } else {
      move(place, size, 1);
    }
    ends[head + place] = end;
    times[head + place] = end.time();
    size++;
  }

  private void remove(int place) {
    if (place < size / 2) {
      move(0, place, 1);
      ends[head++] = null;
    } else {
      move(place + 1, size, -1);
      ends[head + size - 1] = null;
    }
    size--;
  }

  private void move(int from, int to, int distance) {
    System.arraycopy(ends, head + from, ends, head + from + distance, to - from);
    System.arraycopy(times, head + from, times, head + from + distance, to - from);
  }

  private void makeRoomOnBothSides() {
    int margin = size + 8;
    @Nullable End[] widerEnds = new End[size + 2 * margin];
    long[] widerTimes = new long[widerEnds.length];
    System.arraycopy(ends, head, widerEnds, margin, size);
    System.arraycopy(times, head, widerTimes, margin, size);
    ends = widerEnds;
    times = widerTimes;
    head = margin;
  }
}
