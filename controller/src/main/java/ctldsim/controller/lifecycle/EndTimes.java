package ctldsim.controller.lifecycle;

import ctldsim.controller.job.Job;
import ctldsim.controller.job.JobChanged;
import ctldsim.controller.job.JobListener;
import ctldsim.controller.job.JobStatus;
import ctldsim.controller.node.NodeTable;
import ctldsim.controller.state.Context;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.NavigableSet;
import java.util.TreeSet;

/** The running jobs in the order in which their time limits end. */
public final class EndTimes implements JobListener {
  /** A running job with its nodes, and the moment at which it is taken to end. */
  public record End(long time, Job job, BitSet nodes) {}

  private final NodeTable nodes;
  private final NavigableSet<End> ends =
      new TreeSet<>(Comparator.comparingLong(End::time).thenComparingLong(end -> end.job().id()));

  public EndTimes(Context context) {
    this.nodes = context.nodes();
    context.jobs().running().forEach(this::add);
    context.jobs().listen(this);
  }

  /** A live view, soonest first. */
  public NavigableSet<End> all() {
    return Collections.unmodifiableNavigableSet(ends);
  }

  @Override
  public void changed(Job job, JobChanged change) {
    JobStatus before = change.before();
    if (before != null && before.isRunning()) {
      ends.remove(new End(before.endTime(), job, new BitSet()));
    }
    if (change.after().isRunning()) {
      add(job);
    }
  }

  private void add(Job job) {
    ends.add(new End(job.status().endTime(), job, nodes.setOf(job.allocation().nodes())));
  }
}
