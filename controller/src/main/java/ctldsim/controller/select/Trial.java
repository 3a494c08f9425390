package ctldsim.controller.select;

import com.google.common.base.Suppliers;
import ctldsim.common.gres.GresSpec;
import ctldsim.common.process.User;
import ctldsim.controller.gres.DeviceChooser;
import ctldsim.controller.job.GresRequest;
import ctldsim.controller.job.NodeClaim;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeTable;
import ctldsim.controller.node.NodeUsage;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One attempt to find nodes for one job, among given nodes in a given state of use. */
final class Trial {
  private final NodeTable nodes;
  private final NodeRanks ranks;
  private final DeviceChooser.SharingRules rules;
  private final Demand demand;
  private final User user;
  private final Occupancy occupancy;
  private final int jobsPerCore;
  private final NodeClaim claim;

  // Neighbours are mostly alike, so the last offer is often the next one too.
  private @Nullable NodeFit lastFit;
  private @Nullable Offer lastOffer;

  Trial(NodeSelector selector, Demand demand, User user, Occupancy occupancy, int jobsPerCore) {
    this.nodes = selector.nodes;
    this.ranks = selector.ranks;
    this.rules = selector.rules;
    this.demand = demand;
    this.user = user;
    this.occupancy = occupancy;
    this.jobsPerCore = jobsPerCore;
    this.claim = demand.claim();
  }

  /** The nodes of {@code pool} that the job would get, in the order of their choice. */
  Optional<List<Candidate>> choose(BitSet pool) {
    BitSet required = demand.requiredNodes();
    required.and(pool);
    List<Candidate> named = usable(required);
    if (named.size() < demand.required.cardinality() || pool.cardinality() < demand.minNodes()) {
      return Optional.empty();
    }
    BitSet others = (BitSet) pool.clone();
    others.andNot(required);
    if (demand.maxNodes() == 1 && named.isEmpty()) {
      return firstFit(others);
    }
    List<Supplier<List<Candidate>>> byRank = new ArrayList<>();
    for (BitSet rank : ranks.of(others)) {
      byRank.add(Suppliers.memoize(() -> usable(rank)));
    }
    return gather(named, byRank).or(() -> retryWithoutSmallNodes(named, byRank));
  }

  /** A job of at most one node takes the first that fits. */
  private Optional<List<Candidate>> firstFit(BitSet pool) {
    Need need = new Need(demand);
    for (BitSet rank : ranks.of(pool)) {
      for (int index = rank.nextSetBit(0); index >= 0; index = rank.nextSetBit(index + 1)) {
        Candidate node = candidate(nodes.get(index));
        if (node != null && need.mayTake(node)) {
          return Optional.of(List.of(node));
        }
      }
    }
    return Optional.empty();
  }

  private Optional<List<Candidate>> gather(
      List<Candidate> named, List<Supplier<List<Candidate>>> byRank) {
    Need need = new Need(demand);
    named.forEach(need::take);
    for (Supplier<List<Candidate>> rank : byRank) {
      if (need.isDone()) {
        break;
      }
      if (demand.consumable.leastLoaded() && !demand.request().contiguous()) {
        LeastLoaded.choose(need, rank.get());
      } else {
        BestFit.choose(need, rank.get(), demand.required, demand.request().contiguous());
      }
    }
    return need.isMet() ? Optional.of(need.chosen()) : Optional.empty();
  }

  /** Small nodes can use up a job's allowance of nodes, so they are dropped, the smallest first. */
  private Optional<List<Candidate>> retryWithoutSmallNodes(
      List<Candidate> named, List<Supplier<List<Candidate>>> byRank) {
    List<Candidate> bySize = new ArrayList<>();
    byRank.forEach(rank -> bySize.addAll(rank.get()));
    Need need = new Need(demand);
    named.forEach(need::take);
    if (!need.isMetBy(bySize)) {
      return Optional.empty();
    }
    bySize.sort(Comparator.comparingLong(this::size));
    int allowance = Math.min(bySize.size(), demand.maxNodes() - named.size());
    if (!need.isMetBy(bySize.subList(bySize.size() - allowance, bySize.size()))) {
      return Optional.empty();
    }
    for (Candidate smallest : bySize) {
      byRank.forEach(rank -> rank.get().remove(smallest));
      Optional<List<Candidate>> chosen = gather(named, byRank);
      if (chosen.isPresent()) {
        return chosen;
      }
    }
    return Optional.empty();
  }

  private long size(Candidate node) {
    long size = node.offer().cpus();
    List<GresRequest> gres = demand.request().gres();
    for (int place = 0; place < gres.size(); place++) {
      size +=
          gres.get(place).name().equals(GresSpec.GPU)
              ? node.offer().gres().get(place) << Integer.SIZE
              : 0;
    }
    return size;
  }

  private List<Candidate> usable(BitSet set) {
    List<Candidate> usable = new ArrayList<>();
    for (int index = set.nextSetBit(0); index >= 0; index = set.nextSetBit(index + 1)) {
      Candidate node = candidate(nodes.get(index));
      if (node != null) {
        usable.add(node);
      }
    }
    return usable;
  }

  @SuppressWarnings("ReferenceEquality") // Shapes are interned, and idle nodes share one usage.
  private @Nullable Candidate candidate(Node node) {
    NodeUsage usage = occupancy.of(node);
    if ((jobsPerCore == 1 && usage.busyCores() >= node.shape().cores())
        || !usage.admits(claim, user)) {
      return null;
    }
    if (lastFit == null || lastFit.usage != usage || lastFit.shape != node.shape()) {
      lastFit = fit(node);
      lastOffer = lastFit.offer(/* byTotals= */ occupancy.isAllIdle());
    }
    return lastOffer == null ? null : new Candidate(node, lastOffer);
  }

  NodeFit fit(Node node) {
    return new NodeFit(demand, node.shape(), occupancy.of(node), jobsPerCore, rules);
  }
}
