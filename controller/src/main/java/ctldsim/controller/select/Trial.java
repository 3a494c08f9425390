package ctldsim.controller.select;

import ctldsim.common.gres.GresSpec;
import ctldsim.controller.job.GresRequest;
import ctldsim.controller.node.NodeSets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** One attempt to find nodes for one job: the named ones first, then rank by rank. */
final class Trial {
  private final NodeSelector selector;
  private final Demand demand;
  private final Survey survey;
  private final List<List<Stretch>> surveyed = new ArrayList<>(1);
  private List<BitSet> ranks = List.of();
  private List<Stretch> named = List.of();

  Trial(NodeSelector selector, Demand demand, Survey survey) {
    this.selector = selector;
    this.demand = demand;
    this.survey = survey;
  }

  /** The nodes of {@code pool} that the job would get, in the order of their choice. */
  Optional<List<Stretch>> choose(BitSet pool) {
    BitSet others = survey.promising(pool);
    if (others.cardinality() < demand.fewestNodes()) {
      return Optional.empty();
    }
    if (!demand.required.isEmpty()) {
      named =
          Stretch.singly(survey.usable(NodeSets.both(demand.required, others), stretch -> false));
      if (named.size() < demand.required.cardinality()) {
        return Optional.empty();
      }
      others.andNot(demand.required);
    }
    ranks = selector.ranks.of(others);
    return demand.maxNodes() == 1 && named.isEmpty()
        ? firstFit()
        : gather().or(this::retryWithoutSmallNodes);
  }

  /** A job of at most one node takes the first that fits. */
  private Optional<List<Stretch>> firstFit() {
    Need need = new Need(demand, named);
    for (int rank = 0; rank < ranks.size() && !need.isMet(); rank++) {
      survey
          .usable(ranks.get(rank), stretch -> need.nodesToMeetResources(stretch.offer()) <= 1)
          .forEach(need::takeFrom);
    }
    return need.isMet() ? Optional.of(need.chosen()) : Optional.empty();
  }

  /** A rank is surveyed only once the better ones have proved too small. */
  private List<Stretch> usableIn(int rank) {
    if (rank == surveyed.size()) {
      surveyed.add(survey.usable(ranks.get(rank), stretch -> false));
    }
    return surveyed.get(rank);
  }

  private Optional<List<Stretch>> gather() {
    Need need = new Need(demand, named);
    for (int rank = 0; rank < ranks.size() && !need.isDone(); rank++) {
      if (ranks.size() == 1 && !need.isMetBy(usableIn(rank))) {
        break;
      }
      if (demand.consumable.leastLoaded() && !demand.request().contiguous()) {
        LeastLoaded.choose(need, usableIn(rank), selector.nodes);
      } else {
        BestFit.choose(need, usableIn(rank), demand.required, demand.request().contiguous());
      }
    }
    return need.isMet() ? Optional.of(need.chosen()) : Optional.empty();
  }

  /** Small nodes can use up a job's allowance of nodes, so they are dropped, the smallest first. */
  private Optional<List<Stretch>> retryWithoutSmallNodes() {
    Need need = new Need(demand, named);
    List<Stretch> all = new ArrayList<>();
    for (int rank = 0; rank < ranks.size(); rank++) {
      all.addAll(usableIn(rank));
    }
    if (!need.isMetBy(all)) {
      return Optional.empty();
    }
    surveyed.replaceAll(Stretch::singly);
    List<Stretch> bySize = Stretch.singly(all);
    bySize.sort(Comparator.comparingLong(this::size));
    int allowance = Math.min(bySize.size(), demand.maxNodes() - named.size());
    if (!need.isMetBy(bySize, bySize.size() - allowance, bySize.size())) {
      return Optional.empty();
    }
    for (Stretch smallest : bySize) {
      surveyed.forEach(rank -> rank.remove(smallest));
      Optional<List<Stretch>> chosen = gather();
      if (chosen.isPresent()) {
        return chosen;
      }
    }
    return Optional.empty();
  }

  /** A node's free CPUs, times its free GPUs for a job that wants GPUs. */
  private long size(Stretch node) {
    long size = node.offer().cpus();
    List<GresRequest> gres = demand.request().gres();
    for (int kind = 0; kind < gres.size(); kind++) {
      size *= gres.get(kind).name().equals(GresSpec.GPU) ? node.offer().gres().get(kind) : 1;
    }
    return size;
  }
}
