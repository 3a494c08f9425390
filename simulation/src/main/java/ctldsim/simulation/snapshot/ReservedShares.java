package ctldsim.simulation.snapshot;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.primitives.ImmutableIntArray;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.error.InputException;
import ctldsim.common.gres.Holding;
import ctldsim.common.hostlist.Ranges;
import ctldsim.common.message.NodeShare;
import ctldsim.controller.node.NodeShape;
import ctldsim.protocol.Tres;
import ctldsim.protocol.accounting.TresNames;
import ctldsim.simulation.snapshot.text.ShowRecord;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Reads the cores and GRES of a reservation that has only parts of its nodes. scontrol gives the
 * GRES as totals, so they are dealt to the nodes in turn, as counts.
 */
final class ReservedShares {
  private final Site site;
  private final ShowRecord record;

  ReservedShares(Site site, ShowRecord record) {
    this.site = site;
    this.record = record;
  }

  ImmutableList<NodeShare> read() {
    List<String> names = record.all("NodeName");
    List<String> cores = record.all("CoreIDs");
    if (names.size() != cores.size()) {
      throw new InputException(record.location(), "this reservation lacks the CoreIDs of a node");
    }
    ImmutableList.Builder<NodeShare> shares = ImmutableList.builder();
    for (int place = 0; place < names.size(); place++) {
      NodeConf node = site.nodes().get(names.get(place));
      if (node != null) {
        NodeShape shape = NodeShape.of(node, ImmutableList.of());
        ImmutableIntArray ids = idsOf(cores.get(place), shape);
        shares.add(
            new NodeShare(
                node.name(),
                0,
                ids.length() * shape.cpusPerCore(),
                ids,
                0,
                gresOn(place, names.size())));
      }
    }
    return shares.build();
  }

  private ImmutableIntArray idsOf(String list, NodeShape shape) {
    return record
        .parse("CoreIDs", "a list of cores", first -> Optional.of(Ranges.parse(list)))
        .map(
            ids ->
                ImmutableIntArray.copyOf(
                    ids.stream().filter(core -> core < shape.cores()).sorted().distinct()))
        .orElse(ImmutableIntArray.of());
  }

  /** A total without a type includes those with one. */
  private ImmutableList<Holding> gresOn(int place, int nodes) {
    Map<String, Long> totals = ShownTres.of(record, "TRES").orElse(Tres.NONE).others();
    ImmutableList.Builder<Holding> gres = ImmutableList.builder();
    totals.forEach(
        (tres, total) -> {
          long count = total / nodes + (place < total % nodes ? 1 : 0);
          if (tres.startsWith(TresNames.GRES)
              && count > 0
              && totals.keySet().stream().noneMatch(other -> other.startsWith(tres + ":"))) {
            List<String> label = Splitter.on(':').limit(2).splitToList(TresNames.nameOf(tres));
            gres.add(new Holding.Count(label.get(0), Iterables.get(label, 1, null), count));
          }
        });
    return gres.build();
  }
}
