package ctldsim.runner.replay;

import ctldsim.common.kernel.Clock;
import ctldsim.protocol.job.HetPlace;
import ctldsim.runner.workload.TraceJob;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gathers the rows of one second, such as {@code 7+0} and {@code 7+1}, into heterogeneous jobs. */
final class TraceComponents {
  private TraceComponents() {}

  /**
   * The jobs in the order of their first rows, each as its components by offset. An offset that
   * comes again begins another run of the same job.
   */
  static List<List<TraceJob>> gather(List<TraceJob> rows) {
    List<List<TraceJob>> jobs = new ArrayList<>(rows.size());
    Map<String, List<TraceJob>> byLeader = new HashMap<>();
    for (TraceJob row : rows) {
      if (row.offset().isEmpty()) {
        jobs.add(List.of(row));
        continue;
      }
      List<TraceJob> components = byLeader.get(row.submission());
      if (components == null
          || components.size() == HetPlace.MOST_COMPONENTS
          || components.stream().anyMatch(other -> other.id().equals(row.id()))) {
        components = new ArrayList<>();
        byLeader.put(row.submission(), components);
        jobs.add(components);
      }
      components.add(row);
      components.sort(Comparator.comparingInt(each -> each.offset().orElseThrow()));
    }
    return jobs;
  }

  /**
   * For how long each component works. The first one's end ends them all, so it lasts as long as
   * any did, and another ends by itself only if it did so sooner.
   */
  static long runTime(List<TraceJob> components, int offset) {
    long longest = components.stream().mapToLong(TraceJob::runTime).max().orElseThrow();
    long own = components.get(offset).runTime();
    return offset == 0 ? longest : own < longest ? own : Clock.NEVER;
  }
}
