package ctldsim.controller.select;

import com.google.common.collect.ImmutableList;
import ctldsim.controller.job.JobListener;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.state.Context;
import java.util.HashMap;
import java.util.Map;

/** Keeps the {@link Row}s of each partition until a node, a partition or a running job changes. */
final class RowCache {
  private final Context context;
  private final Map<Partition, ImmutableList<Row>> rows = new HashMap<>();
  private boolean isListening;

  RowCache(Context context) {
    this.context = context;
    context.partitions().listen(rows::clear);
  }

  ImmutableList<Row> of(Partition partition) {
    // Few clusters share CPUs, and the others need not tell of each change of a node.
    if (!isListening) {
      isListening = true;
      context.nodes().listeners().onChange(node -> rows.clear());
      // Rows are packed by start time, which a job gets anew once its nodes are up.
      context.jobs().listen(JobListener.Scope.RUNS, (job, change) -> rows.clear());
    }
    return rows.computeIfAbsent(partition, absent -> Row.allOf(partition, context));
  }
}
