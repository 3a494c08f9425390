package ctldsim.controller.select;

import com.google.common.collect.ImmutableList;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.state.Context;
import java.util.HashMap;
import java.util.Map;

/** Keeps the {@link Row}s of each partition until a node or a partition changes. */
final class RowCache {
  private final Context context;
  private final Map<Partition, ImmutableList<Row>> rows = new HashMap<>();
  private boolean hearsOfNodes;

  RowCache(Context context) {
    this.context = context;
    context.partitions().listen(rows::clear);
  }

  ImmutableList<Row> of(Partition partition) {
    // Few clusters share CPUs, and the others need not tell of each change of a node.
    if (!hearsOfNodes) {
      hearsOfNodes = true;
      context.nodes().listeners().onChange(node -> rows.clear());
    }
    return rows.computeIfAbsent(partition, absent -> Row.allOf(partition, context));
  }
}
