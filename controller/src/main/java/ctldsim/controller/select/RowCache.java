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

  RowCache(Context context) {
    this.context = context;
    context.nodes().listeners().onChange(node -> rows.clear());
    context.partitions().listen(rows::clear);
  }

  ImmutableList<Row> of(Partition partition) {
    return rows.computeIfAbsent(partition, absent -> Row.allOf(partition, context));
  }
}
