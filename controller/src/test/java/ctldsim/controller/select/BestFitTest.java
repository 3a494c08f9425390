package ctldsim.controller.select;

import static ctldsim.controller.ControllerFixture.batchJob;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import ctldsim.common.hostlist.HostList;
import ctldsim.controller.ControllerFixture;
import ctldsim.controller.node.NodeSets;
import ctldsim.controller.node.NodeTable;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.ResourceRequestBuilder;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The usable nodes form three runs: n[1-4], n[6-7] and n[9-11]. Each node has 2 CPUs. */
class BestFitTest {
  private static final String SLURM_CONF =
      """
      NodeName=n[1-11] CPUs=2
      PartitionName=p Nodes=ALL Default=YES
      """;

  private final Context context = new ControllerFixture(SLURM_CONF).context();

  static Stream<Arguments> cases() {
    return Stream.of(
        row("the smallest run that holds the job", job -> job.tasks(4), "n[6-7]"),
        row("a larger run if that is too small", job -> job.tasks(5), "n[9-11]"),
        row("the largest run first if none holds it", job -> job.tasks(10), "n[1-4,6]"),
        row("the tightest run for the rest", job -> job.tasks(14), "n[1-4,9-11]"),
        row("enough nodes, not only enough CPUs", job -> job.minNodes(3).maxNodes(3), "n[9-11]"),
        row("as many as -N min-max allows", job -> job.minNodes(1).maxNodes(11), "n[1-4,6-7,9-11]"),
        row(
            "upward from a named node",
            job -> job.tasks(4).requiredNodes(ImmutableList.of("n10")),
            "n[10-11]"),
        row("--contiguous within one run", job -> job.tasks(8).contiguous(true), "n[1-4]"),
        row("--contiguous never over two", job -> job.tasks(9).contiguous(true), ""),
        row("nothing if the CPUs are too few", job -> job.tasks(19), ""));
  }

  @ParameterizedTest
  @MethodSource("cases")
  void choosesAmongRuns(UnaryOperator<ResourceRequestBuilder> options, String expected) {
    assertThat(place(new NodeSelector(context), options)).isEqualTo(expected);
  }

  @Test
  void noRangeReachesAcrossTheGroupsOfAChooser() {
    List<Integer> sizes = new ArrayList<>();
    NodeChooser inThrees =
        new NodeChooser() {
          @Override
          public void choose(RemainingDemand need, RankedOffers offers) {
            offers.allRanks().get(0).forEach(range -> sizes.add(range.count()));
            new BestFit().choose(need, offers);
          }

          @Override
          public int endOfGroup(int index) {
            return index / 3 * 3 + 3;
          }
        };

    assertThat(place(new NodeSelector(context, demand -> inThrees), job -> job.tasks(4)))
        .isEqualTo("n[6-7]");
    assertThat(sizes).containsExactly(3, 1, 1, 1, 1, 2);
  }

  private String place(NodeSelector selector, UnaryOperator<ResourceRequestBuilder> options) {
    NodeTable nodes = context.nodes();
    Demand demand =
        new Demands(context)
            .of(batchJob(options).resources(), context.partitions().find("p").orElseThrow());
    BitSet usable = NodeSets.without(nodes.available(), nodes.setOf(List.of("n5", "n8")));
    return selector
        .place(demand, ControllerFixture.USER, usable, Occupancy.present(nodes))
        .map(placement -> HostList.compress(nodes.namesOf(placement.nodes())))
        .orElse("");
  }

  private static Arguments row(
      String name, UnaryOperator<ResourceRequestBuilder> options, String nodes) {
    return Arguments.argumentSet(name, options, nodes);
  }
}
