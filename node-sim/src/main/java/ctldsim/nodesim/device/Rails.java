package ctldsim.nodesim.device;

import com.google.common.base.Ascii;
import com.google.common.base.Joiner;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import com.google.common.collect.Multiset;
import ctldsim.nodesim.machine.Gpu;
import ctldsim.nodesim.machine.Nic;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Gives each GPU a network card, its rail, as GPU runtimes do. An unused card is preferred to a
 * near one.
 */
public final class Rails {
  private Rails() {}

  /** The rail of each GPU, in their order; empty if no NIC is usable. */
  public static ImmutableList<String> assign(List<Gpu> gpus, List<Nic> nics) {
    double fastest = nics.stream().filter(Nic::verbs).mapToDouble(Nic::rate).max().orElse(0);
    List<Nic> candidates =
        nics.stream().filter(nic -> nic.verbs() && nic.rate() >= fastest).toList();
    if (candidates.isEmpty()) {
      return ImmutableList.of();
    }
    List<Integer> choosers =
        IntStream.range(0, gpus.size())
            .boxed()
            .sorted(Comparator.comparingInt(index -> -bestAffinity(gpus.get(index), candidates)))
            .toList();
    Multiset<String> load = HashMultiset.create();
    String[] rails = new String[gpus.size()];
    for (int index : choosers) {
      Gpu gpu = gpus.get(index);
      Comparator<Nic> preference =
          Comparator.<Nic>comparingInt(nic -> load.count(nic.name()))
              .thenComparingInt(nic -> -affinity(gpu, nic))
              .thenComparing(nic -> crossesNuma(gpu, nic))
              .thenComparing(Nic::name);
      rails[index] = Collections.min(candidates, preference).name();
      load.add(rails[index]);
    }
    return ImmutableList.copyOf(rails);
  }

  /** A sentence on the GPUs that share a rail, if any do. */
  public static Optional<String> describeSharing(List<String> rails) {
    ListMultimap<String, Integer> users =
        MultimapBuilder.linkedHashKeys().arrayListValues().build();
    for (int index = 0; index < rails.size(); index++) {
      users.put(rails.get(index), index);
    }
    return users.keySet().stream()
        .filter(rail -> users.get(rail).size() > 1)
        .map(rail -> "GPUs " + Joiner.on(',').join(users.get(rail)) + " share the rail " + rail)
        .reduce((first, second) -> first + "; " + second);
  }

  private static int bestAffinity(Gpu gpu, List<Nic> nics) {
    return nics.stream().mapToInt(nic -> affinity(gpu, nic)).max().orElse(0);
  }

  private static int affinity(Gpu gpu, Nic nic) {
    int common = 0;
    while (common < Math.min(gpu.path().size(), nic.path().size())
        && Ascii.equalsIgnoreCase(gpu.path().get(common), nic.path().get(common))) {
      common++;
    }
    return common;
  }

  private static boolean crossesNuma(Gpu gpu, Nic nic) {
    return gpu.numa() != Nic.UNKNOWN_NUMA
        && nic.numa() != Nic.UNKNOWN_NUMA
        && gpu.numa() != nic.numa();
  }
}
