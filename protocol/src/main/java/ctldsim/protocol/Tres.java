package ctldsim.protocol;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Totals of trackable resources.
 *
 * @param memory in MiB
 * @param others the GRES and licenses that AccountingStorageTRES tracks, by names such as {@code
 *     gres/gpu}, {@code gres/gpu:a100} and {@code license/cad}
 */
public record Tres(
    long cpus, long memory, long nodes, long billing, ImmutableMap<String, Long> others) {
  public static final Tres NONE = new Tres(0, 0, 0, 0, ImmutableMap.of());

  /** The amounts that are not zero, by name, in the order in which scontrol prints them. */
  public ImmutableMap<String, Long> byName() {
    Map<String, Long> amounts = new LinkedHashMap<>();
    amounts.put("cpu", cpus);
    amounts.put("mem", memory);
    amounts.put("node", nodes);
    amounts.put("billing", billing);
    amounts.putAll(others);
    return ImmutableMap.copyOf(Maps.filterValues(amounts, amount -> amount != 0));
  }
}
