package ctldsim.protocol.job;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import ctldsim.common.gres.GresSpec;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a job asks of one GRES, of one type or of any. A count that was not given is 0. */
public record GresRequest(
    String name, @Nullable String type, long perNode, long perJob, long perTask, long perSocket) {
  public static GresRequest perNode(String name, @Nullable String type, long count) {
    return new GresRequest(name, type, count, 0, 0, 0);
  }

  /** One request for each name and type with a count above zero. Refuses those that conflict. */
  public static ImmutableList<GresRequest> merged(
      List<GresItem> perJob,
      List<GresItem> perNode,
      List<GresItem> perSocket,
      List<GresItem> perTask) {
    Map<String, GresRequest> byLabel = new LinkedHashMap<>();
    for (GresItem item : Iterables.concat(perJob, perNode, perSocket, perTask)) {
      byLabel.computeIfAbsent(
          item.label(),
          label ->
              new GresRequest(
                  item.name(),
                  item.type(),
                  countIn(perNode, label),
                  countIn(perJob, label),
                  countIn(perTask, label),
                  countIn(perSocket, label)));
    }
    byLabel
        .values()
        .removeIf(gres -> gres.perJob + gres.perNode + gres.perSocket + gres.perTask == 0);
    if (byLabel.values().stream()
        .anyMatch(gres -> gres.type != null && byLabel.containsKey(gres.name))) {
      throw new SlurmRefusal(
          new SlurmError("Invalid GRES specification (with and without type identification)"));
    }
    List<String> names = byLabel.values().stream().map(GresRequest::name).toList();
    if (names.contains(GresSpec.GPU) && names.stream().anyMatch(GresSpec::sharesGpus)) {
      throw new SlurmRefusal(SlurmError.INVALID_GRES);
    }
    return ImmutableList.copyOf(byLabel.values());
  }

  /** Of two counts for one GRES, the later wins. */
  private static long countIn(List<GresItem> items, String label) {
    return items.stream()
        .filter(item -> item.label().equals(label))
        .mapToLong(GresItem::count)
        .reduce(0, (a, b) -> b);
  }
}
