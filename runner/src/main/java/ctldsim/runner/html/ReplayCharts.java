package ctldsim.runner.html;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import ctldsim.common.journal.Entry;
import ctldsim.common.kernel.Clock;
import ctldsim.nodesim.event.MachineChanged;
import ctldsim.nodesim.machine.MachineState;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobStatus;
import ctldsim.runner.replay.Capacity;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Folds the journal of a replay into charts over time, from its first submission on. */
final class ReplayCharts {
  record Series(String name, List<Double> values) {}

  /** The {@code highs} are the greatest values of the first series, bin by bin. */
  record Chart(String title, List<Series> series, List<Long> highs, Peak peak) {}

  record Peak(String name, long value, long time) {}

  private final Gauge pending = new Gauge();
  private final Gauge configuring = new Gauge();
  private final Gauge running = new Gauge();
  private final Gauge suspended = new Gauge();
  private final Gauge cpus = new Gauge();
  private final Gauge gpus = new Gauge();
  private final Gauge machinesOn = new Gauge();
  private final Gauge machinesBooting = new Gauge();
  private long origin = Clock.UNSET;
  private long end = 1;
  private boolean machinesChange;

  void read(Entry entry) {
    if (entry.event() instanceof JobChanged change) {
      origin = origin == Clock.UNSET ? entry.time() : origin;
      JobStatus before = change.before();
      if (before == null
          || change.resized()
          || before.state() != change.after().state()
          || before.configuring() != change.after().configuring()) {
        long time = reach(entry);
        if (before != null) {
          count(time, before, -1);
        }
        count(time, change.after(), 1);
      }
    } else if (entry.event() instanceof MachineChanged change) {
      long time = reach(entry);
      machinesChange |=
          change.after() == MachineState.BOOTING || change.after() == MachineState.OFF;
      count(time, change.before(), -1);
      count(time, change.after(), 1);
    }
  }

  private long reach(Entry entry) {
    long time = origin == Clock.UNSET ? 0 : entry.time() - origin;
    end = Math.max(end, time);
    return time;
  }

  private void count(long time, JobStatus job, int sign) {
    if (job.isPending()) {
      pending.add(time, sign);
    } else if (job.isSuspended()) {
      suspended.add(time, sign);
    } else if (job.holdsResources() && job.configuring()) {
      configuring.add(time, sign);
    } else if (job.executes()) {
      Capacity held = Capacity.of(requireNonNull(job.allocation()));
      running.add(time, sign);
      cpus.add(time, sign * held.cpus());
      gpus.add(time, sign * held.gpus());
    }
  }

  private void count(long time, MachineState machine, int sign) {
    machinesOn.add(time, machine == MachineState.OFF ? 0 : sign);
    machinesBooting.add(time, machine == MachineState.BOOTING ? sign : 0);
  }

  List<Chart> charts(Capacity cluster) {
    List<Chart> charts = new ArrayList<>();
    charts.add(use("CPUs", cpus, cluster.cpus()));
    if (cluster.gpus() > 0) {
      charts.add(use("GPUs", gpus, cluster.gpus()));
    }
    List<Series> jobs = Lists.newArrayList(series("pending", pending), series("running", running));
    if (machinesChange) {
      jobs.add(series("configuring", configuring));
    }
    suspended.passUntil(end);
    if (suspended.peak() > 0) {
      jobs.add(series("suspended", suspended));
    }
    charts.add(chart("Jobs", "Peak queue", pending, jobs));
    if (machinesChange) {
      charts.add(
          chart(
              "Machines",
              "Peak machines",
              machinesOn,
              List.of(series("switched on", machinesOn), series("booting", machinesBooting))));
    }
    return charts;
  }

  private static Chart chart(String title, String peakName, Gauge first, List<Series> series) {
    return new Chart(
        title, series, first.highs(), new Peak(peakName, first.peak(), first.peakTime()));
  }

  /** The moment of the first submission. */
  long origin() {
    return origin;
  }

  long binSeconds() {
    cpus.passUntil(end);
    return cpus.binSeconds();
  }

  private Chart use(String title, Gauge gauge, long capacity) {
    Series used = series("in use", gauge);
    return chart(
        title,
        "Peak " + title,
        gauge,
        List.of(
            used,
            new Series(
                "in the cluster", Collections.nCopies(used.values().size(), (double) capacity))));
  }

  private Series series(String name, Gauge gauge) {
    gauge.passUntil(end);
    return new Series(name, gauge.means());
  }
}
