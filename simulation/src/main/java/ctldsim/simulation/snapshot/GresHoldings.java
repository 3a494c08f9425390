package ctldsim.simulation.snapshot;

import com.google.common.base.Splitter;
import com.google.common.primitives.ImmutableLongArray;
import com.google.common.primitives.Longs;
import ctldsim.common.gres.GresDevice;
import ctldsim.common.gres.GresSpec;
import ctldsim.common.gres.Holding;
import ctldsim.common.hostlist.Ranges;
import ctldsim.controller.node.NodeGres;
import ctldsim.protocol.job.GresItem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns what jobs are shown to hold of one node's GRES into holdings that do not collide. */
final class GresHoldings {
  /** One item: {@code gpu:a100:2(IDX:0-1)}, {@code gpu(CNT:2)} or {@code shard:3(3/4,0/4)}. */
  private static final Pattern ITEM = Pattern.compile("([^,()]+)(?:\\(([^)]*)\\))?");

  /** A count of one GRES, and by index the amounts on those devices that are named. */
  record Wanted(String name, @Nullable String type, long count, Map<Integer, Long> devices) {}

  private final List<NodeGres> known;
  private final Map<String, long[]> usedOfDevices = new HashMap<>();
  private final Map<String, Long> usedInAll = new HashMap<>();

  GresHoldings(List<NodeGres> known) {
    this.known = known;
  }

  static List<Wanted> parse(String printed) {
    List<Wanted> wanted = new ArrayList<>();
    for (Matcher item = ITEM.matcher(printed.replace("(null)", "")); item.find(); ) {
      String detail = item.group(2) == null ? "" : item.group(2);
      String count = detail.startsWith("CNT:") ? detail.substring("CNT".length()) : "";
      GresItem.parse(item.group(1) + count)
          .filter(gres -> gres.count() > 0 || !detail.matches("IDX:(N/A)?"))
          .ifPresent(gres -> wanted.add(wanted(gres, detail, item.group(1))));
    }
    return wanted;
  }

  private static Wanted wanted(GresItem gres, String detail, String label) {
    Map<Integer, Long> devices = new HashMap<>();
    if (detail.matches("IDX:[\\d,-]+")) {
      Ranges.parse(detail.substring("IDX:".length())).forEach(index -> devices.put(index, 1L));
    } else if (detail.contains("/")) {
      List<String> parts = Splitter.on(',').splitToList(detail);
      for (int index = 0; index < parts.size(); index++) {
        Long amount = Longs.tryParse(Splitter.on('/').splitToList(parts.get(index)).get(0));
        if (amount != null && amount > 0) {
          devices.put(index, amount);
        }
      }
    }
    // Before 21.08 the count could be left to the indices: gpu(IDX:0-1).
    boolean hasCount = label.matches(".*:\\d+[KMGTP]?") || devices.isEmpty();
    long count = hasCount ? gres.count() : devices.size();
    if (devices.size() == 1) {
      devices.replaceAll((index, amount) -> count);
    }
    return new Wanted(gres.name(), gres.type(), count, devices);
  }

  /** The holding, on the named devices if they are free; empty if the node has too few. */
  Optional<Holding> find(Wanted wanted) {
    NodeGres gres = gres(wanted.name()).orElse(null);
    if (gres == null
        || (!gres.noConsume()
            && usedInAll.getOrDefault(gres.name(), 0L) + wanted.count() > gres.configured())) {
      return Optional.empty();
    }
    if (gres.knowsDevices()) {
      return onDevices(gres, wanted);
    }
    return Optional.of(
        gres.awaitsDevices() && !gres.registered()
            ? new Holding.AwaitingDevices(wanted.name(), wanted.type(), wanted.count())
            : new Holding.Count(wanted.name(), wanted.type(), wanted.count()));
  }

  private Optional<Holding> onDevices(NodeGres gres, Wanted wanted) {
    List<GresDevice> devices = gres.devices();
    long[] amounts = new long[devices.size()];
    long missing = wanted.count();
    String type = wanted.type();
    for (int index = 0; index < amounts.length; index++) {
      amounts[index] =
          Longs.min(wanted.devices().getOrDefault(index, 0L), free(gres, index), missing);
      missing -= amounts[index];
    }
    for (int index = 0; index < amounts.length; index++) {
      if (type == null
          || devices.get(index).type() == null
          || type.equals(devices.get(index).type())) {
        long more = Math.min(free(gres, index) - amounts[index], missing);
        amounts[index] += more;
        missing -= more;
      }
    }
    String heldType =
        type != null || !gres.isTyped()
            ? type
            : IntStream.range(0, amounts.length)
                .filter(index -> amounts[index] > 0)
                .mapToObj(devices::get)
                .findFirst()
                .map(GresDevice::type)
                .orElse(null);
    return missing > 0
        ? Optional.empty()
        : Optional.of(
            new Holding.Devices(gres.name(), heldType, ImmutableLongArray.copyOf(amounts)));
  }

  /** A GPU that is held whole has no free shards, and one with a shard in use is not free. */
  private long free(NodeGres gres, int index) {
    long capacity = gres.devices().get(index).capacity();
    if (gres.noConsume()) {
      return capacity;
    }
    boolean isExcluded =
        gres.name().equals(GresSpec.GPU)
            ? used(GresSpec.SHARD, index) + used(GresSpec.MPS, index) > 0
            : GresSpec.sharesGpus(gres.name()) && used(GresSpec.GPU, index) > 0;
    return isExcluded ? 0 : capacity - used(gres.name(), index);
  }

  private long used(String name, int index) {
    long[] used = usedOfDevices.get(name);
    return used == null || index >= used.length ? 0 : used[index];
  }

  void book(Holding holding) {
    usedInAll.merge(holding.name(), holding.count(), Long::sum);
    if (holding instanceof Holding.Devices devices) {
      ImmutableLongArray amounts = devices.amounts();
      long[] used =
          usedOfDevices.computeIfAbsent(holding.name(), name -> new long[amounts.length()]);
      for (int index = 0; index < used.length; index++) {
        used[index] += amounts.get(index);
      }
    }
  }

  private Optional<NodeGres> gres(String name) {
    return known.stream().filter(gres -> gres.name().equals(name)).findFirst();
  }
}
