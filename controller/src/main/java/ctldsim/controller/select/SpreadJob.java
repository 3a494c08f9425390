package ctldsim.controller.select;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** {@code --spread-job}: as many nodes as the job may have, and its tasks on them in turn. */
final class SpreadJob implements NodeChooser {
  @Override
  public void choose(RemainingDemand need, RankedOffers offers) {
    Demand demand = offers.demand();
    List<NodeRange> nodes = new ArrayList<>(offers.named());
    offers.allRanks().forEach(rank -> nodes.addAll(NodeRange.singly(rank)));
    int most = Math.min(nodes.size(), demand.maxNodes());
    int count =
        demand.gres().hasTotals()
            ? most
            : Math.min(most, Math.max(demand.wantedNodes(), offers.named().size()));
    while (count < most && NodeRange.cpusOf(nodes.subList(0, count)) < demand.neededCpus()) {
      count++;
    }
    List<NodeRange> taken = nodes.subList(0, count);
    taken.sort(Comparator.comparingInt(NodeRange::first));
    int[] cpus = dealCpus(taken, demand);
    for (int place = 0; place < count; place++) {
      need.take(taken.get(place), Math.max(cpus[place], demand.leastCpusPerNode()));
    }
  }

  private static int[] dealCpus(List<NodeRange> nodes, Demand demand) {
    int[] cpus = new int[nodes.size()];
    long left = Math.min(demand.neededCpus(), NodeRange.cpusOf(nodes));
    for (int place = 0; left > 0; place = (place + 1) % cpus.length) {
      if (cpus[place] < nodes.get(place).offer().cpus()) {
        cpus[place] += demand.tasks.cpusEach();
        left -= demand.tasks.cpusEach();
      }
    }
    return cpus;
  }

  @Override
  public boolean takesNamedNodesItself() {
    return true;
  }
}
