package ctldsim.runner.workload;

import com.google.common.collect.Lists;
import ctldsim.common.error.Notice;
import ctldsim.protocol.job.ResourceRequest;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.TreeMap;

/** All that reading one file gave. */
final class ReadTrace implements Workload.Listener {
  final List<TraceJob> jobs = new ArrayList<>();
  final Map<String, Integer> skipped = new TreeMap<>();
  final List<String> notices = new ArrayList<>();

  static ReadTrace of(Path file) {
    return of(file, OptionalLong.empty());
  }

  static ReadTrace of(Path file, OptionalLong seed) {
    ReadTrace read = new ReadTrace();
    try (Workload workload = Workloads.open(file, seed, read)) {
      for (TraceJob job = workload.next(); job != null; job = workload.next()) {
        read.jobs.add(job);
      }
    }
    return read;
  }

  List<String> ids() {
    return Lists.transform(jobs, TraceJob::id);
  }

  ResourceRequest resources(int index) {
    return jobs.get(index).terms().resources();
  }

  @Override
  public void skipped(String cause, int count) {
    skipped.merge(cause, count, Integer::sum);
  }

  @Override
  public void notice(Notice notice) {
    notices.add(notice.text());
  }

  @Override
  public void read(long bytes, long total) {}
}
