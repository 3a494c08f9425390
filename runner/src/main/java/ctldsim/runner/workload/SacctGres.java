package ctldsim.runner.workload;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import com.google.common.primitives.Ints;
import ctldsim.protocol.job.GresRequest;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A job's GRES in all, by labels such as {@code gpu} and {@code gpu:a100}. */
record SacctGres(ImmutableMap<String, Long> totals) {
  private static final String GRES = "gres/";

  /** Those of a TRES list, or else of an old dump's ReqGRES, which is by the node. */
  static SacctGres of(Map<String, String> tres, String byNode, int nodes) {
    Map<String, Long> totals = new LinkedHashMap<>();
    tres.forEach(
        (name, amount) -> {
          // These two are measured, not allocated.
          if (name.startsWith(GRES)
              && !name.equals("gres/gpumem")
              && !name.equals("gres/gpuutil")) {
            totals.put(
                name.substring(GRES.length()), SacctValues.count(amount, Long.MAX_VALUE >> 12));
          }
        });
    if (totals.isEmpty()) {
      for (String item : Splitter.on(',').omitEmptyStrings().split(byNode)) {
        int colon = item.lastIndexOf(':');
        Integer count = Ints.tryParse(item.substring(colon + 1));
        totals.put(
            count == null || colon < 0 ? item : item.substring(0, colon),
            (long) nodes * (count == null ? 1 : count));
      }
    }
    totals.values().removeIf(count -> count <= 0);
    List.copyOf(totals.keySet()).forEach(label -> countOnce(label, totals));
    return new SacctGres(ImmutableMap.copyOf(totals));
  }

  /**
   * One with a type is in the total without a type as well. A site may track only some types, and a
   * job cannot ask for both, so the types are kept only if they add up.
   */
  private static void countOnce(String label, Map<String, Long> totals) {
    Long untyped = totals.get(label);
    if (untyped == null || label.contains(":")) {
      return;
    }
    Map<String, Long> typed = Maps.filterKeys(totals, other -> other.startsWith(label + ":"));
    if (sum(typed) >= untyped) {
      totals.remove(label);
    } else {
      typed.clear();
    }
  }

  /**
   * These, with the count of {@code held} where that is higher. A type is kept only if asked for.
   */
  SacctGres raisedTo(SacctGres held) {
    Map<String, Long> raised = new LinkedHashMap<>(totals);
    for (String label : held.totals.keySet()) {
      String name = nameOf(label);
      Map<String, Long> own = Maps.filterKeys(raised, other -> nameOf(other).equals(name));
      long count = sum(Maps.filterKeys(held.totals, other -> nameOf(other).equals(name)));
      if (count > sum(own)) {
        String kept = own.size() == 1 ? Iterables.getOnlyElement(own.keySet()) : name;
        own.clear();
        raised.put(kept, count);
      }
    }
    return new SacctGres(ImmutableMap.copyOf(raised));
  }

  /** The requests of a job on so many nodes, or 0 if that is open. */
  ImmutableList<GresRequest> requestsOn(int nodes) {
    ImmutableList.Builder<GresRequest> requests = ImmutableList.builder();
    totals.forEach(
        (label, count) -> {
          String name = nameOf(label);
          String type = name.equals(label) ? null : label.substring(name.length() + 1);
          requests.add(
              nodes > 0 && count % nodes == 0
                  ? GresRequest.perNode(name, type, count / nodes)
                  : new GresRequest(name, type, 0, count, 0, 0));
        });
    return requests.build();
  }

  private static String nameOf(String label) {
    return label.contains(":") ? label.substring(0, label.indexOf(':')) : label;
  }

  private static long sum(Map<String, Long> counts) {
    return counts.values().stream().mapToLong(Long::longValue).sum();
  }
}
