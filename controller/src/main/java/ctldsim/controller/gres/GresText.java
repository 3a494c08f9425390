package ctldsim.controller.gres;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import ctldsim.common.format.Amounts;
import ctldsim.common.gres.GresDevice;
import ctldsim.common.gres.GresSpec;
import ctldsim.common.hostlist.Ranges;
import ctldsim.controller.node.GresUsage;
import ctldsim.controller.node.NodeGres;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** How scontrol and sinfo print a node's GRES. */
public final class GresText {
  private static final String NOTHING = "(null)";

  private GresText() {}

  /** A node's {@code Gres=}. */
  public static String declared(List<NodeGres> all, int coresPerSocket) {
    List<String> parts = new ArrayList<>();
    for (NodeGres gres : all) {
      for (GresSpec spec : shownSpecs(gres)) {
        parts.add(
            GresSpec.label(spec.name(), spec.type())
                + (spec.noConsume() ? ":no_consume:" : ":")
                + Amounts.count(spec.count())
                + sockets(gres, spec, coresPerSocket));
      }
    }
    return parts.isEmpty() ? NOTHING : String.join(",", parts);
  }

  /** A registration gives untyped shards their GPUs' types, and a typed GRES its real count. */
  private static ImmutableList<GresSpec> shownSpecs(NodeGres gres) {
    if (!gres.registered() || gres.devices().stream().allMatch(device -> device.type() == null)) {
      return gres.declared();
    }
    Map<String, Long> counts = new LinkedHashMap<>();
    for (GresDevice device : gres.devices()) {
      if (device.capacity() > 0) {
        counts.merge(Strings.nullToEmpty(device.type()), device.capacity(), Long::sum);
      }
    }
    List<GresSpec> specs = new ArrayList<>();
    counts.forEach(
        (type, count) ->
            specs.add(
                new GresSpec(gres.name(), Strings.emptyToNull(type), count, gres.noConsume())));
    return ImmutableList.copyOf(specs);
  }

  private static String sockets(NodeGres gres, GresSpec spec, int coresPerSocket) {
    BitSet sockets = new BitSet();
    if (gres.registered() || !GresSpec.sharesGpus(gres.name())) {
      for (int index : devicesOf(gres, spec)) {
        gres.devices().get(index).cores().forEach(core -> sockets.set(core / coresPerSocket));
      }
    }
    return sockets.isEmpty() ? "" : "(S:" + Ranges.format(sockets) + ")";
  }

  private static int[] devicesOf(NodeGres gres, GresSpec spec) {
    String type = spec.type();
    return IntStream.range(0, gres.devices().size())
        .filter(index -> type == null || type.equals(gres.devices().get(index).type()))
        .toArray();
  }

  /** A node's {@code GresUsed=}. */
  static String used(List<NodeGres> all, GresUsage usage) {
    boolean hasSharedGpus = all.stream().anyMatch(gres -> GresSpec.sharesGpus(gres.name()));
    List<String> parts = new ArrayList<>();
    for (NodeGres gres : all) {
      boolean shared = GresSpec.sharesGpus(gres.name());
      for (GresSpec spec : shared || gres.isTyped() ? shownSpecs(gres) : gres.declared()) {
        String label = GresSpec.label(spec.name(), spec.type()) + ":";
        if (!gres.knowsDevices() || (spec.type() == null && !hasSharedGpus && !gres.hasCores())) {
          parts.add(label + usage.count(spec.name(), spec.type()));
        } else {
          parts.add(
              label + (shared ? sharesUsed(gres, spec, usage) : devicesUsed(gres, spec, usage)));
        }
      }
    }
    return parts.isEmpty() ? NOTHING : String.join(",", parts);
  }

  private static String devicesUsed(NodeGres gres, GresSpec spec, GresUsage usage) {
    BitSet used = new BitSet();
    for (int index : devicesOf(gres, spec)) {
      used.set(index, usage.onDevice(gres.name(), index) > 0);
    }
    return used.cardinality() + "(IDX:" + (used.isEmpty() ? "N/A" : Ranges.format(used)) + ")";
  }

  private static String sharesUsed(NodeGres gres, GresSpec spec, GresUsage usage) {
    long total = 0;
    StringJoiner byGpu = new StringJoiner(",", "(", ")");
    for (int index : devicesOf(gres, spec)) {
      long used = usage.onDevice(gres.name(), index);
      boolean heldWhole = usage.onDevice(GresSpec.GPU, index) > 0;
      total += used;
      byGpu.add(
          (heldWhole ? "-" : Long.toString(used)) + "/" + gres.devices().get(index).capacity());
    }
    return total + byGpu.toString();
  }
}
