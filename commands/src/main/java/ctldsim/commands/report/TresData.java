package ctldsim.commands.report;

import ctldsim.commands.json.DataMap;
import ctldsim.protocol.accounting.ClusterView;
import ctldsim.protocol.accounting.TresNames;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** A list of TRES in {@code --json}, each as {@code {type, name, id, count}}. */
public final class TresData {
  private TresData() {}

  /** The amounts, in the order of the ids that {@code cluster} gives their TRES. */
  public static List<DataMap> of(Map<String, Long> amounts, ClusterView cluster) {
    return amounts.entrySet().stream()
        .sorted(Comparator.comparingInt(amount -> cluster.idOf(amount.getKey())))
        .map(
            amount ->
                new DataMap()
                    .put("type", TresNames.typeOf(amount.getKey()))
                    .put("name", TresNames.nameOf(amount.getKey()))
                    .put("id", cluster.idOf(amount.getKey()))
                    .put("count", amount.getValue().longValue()))
        .toList();
  }
}
