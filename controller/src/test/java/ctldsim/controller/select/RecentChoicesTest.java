package ctldsim.controller.select;

import static ctldsim.controller.ControllerFixture.USER;
import static ctldsim.controller.ControllerFixture.batchJob;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.ImmutableIntArray;
import ctldsim.common.effort.Chore;
import ctldsim.common.message.NodeShare;
import ctldsim.controller.ControllerFixture;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeTable;
import ctldsim.controller.node.NodeUsage;
import ctldsim.controller.node.SparseNodeSet;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.NodeClaim;
import ctldsim.protocol.node.NodeCause;
import ctldsim.protocol.node.NodeFlag;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Nodes have 4 CPUs, and a job takes the one that holds it most tightly. */
class RecentChoicesTest {
  private final Context context =
      new ControllerFixture("NodeName=n[1-5] CPUs=4\nPartitionName=p Nodes=ALL Default=YES")
          .context();
  private final NodeTable nodes = context.nodes();
  private final NodeSelector selector = new NodeSelector(context);
  private final Demand twoTasks = demandOf(2);

  @Test
  void theSameQuestionIsAnsweredWithoutAChoice() {
    assertThat(plan(twoTasks, Map.of("n1", 1, "n3", 2))).containsExactly("n3");
    long choices = context.effort().countOf(Chore.NODE_CHOICE);

    assertThat(plan(twoTasks, Map.of("n1", 1, "n3", 2))).containsExactly("n3");
    assertThat(context.effort().countOf(Chore.NODE_CHOICE)).isEqualTo(choices);
  }

  @Test
  void otherNodesOrAnotherUseOfThemMakeAnotherQuestion() {
    assertThat(plan(twoTasks, Map.of("n1", 1, "n3", 2))).containsExactly("n3");
    assertThat(plan(twoTasks, Map.of("n1", 2, "n3", 1))).containsExactly("n1");
    assertThat(plan(twoTasks, Map.of("n1", 1, "n5", 2))).containsExactly("n5");
    assertThat(plan(twoTasks, Map.of("n1", 0, "n3", 1))).containsExactly("n3");
    assertThat(plan(twoTasks, Map.of("n1", 1, "n3", 0))).containsExactly("n1");
  }

  @Test
  void soDoesAnotherDemand() {
    assertThat(plan(twoTasks, Map.of("n1", 1, "n3", 2))).containsExactly("n3");
    assertThat(plan(demandOf(3), Map.of("n1", 1, "n3", 2))).containsExactly("n1");
  }

  @Test
  void soDoesANodeThatHasChangedItsRank() {
    assertThat(plan(twoTasks, Map.of("n1", 0, "n3", 0))).containsExactly("n1");
    Node first = nodes.get("n1");
    nodes.change(first, first.status().with(NodeFlag.POWERED_DOWN), NodeCause.TAKEN_BY_JOB);

    assertThat(plan(twoTasks, Map.of("n1", 0, "n3", 0))).containsExactly("n3");
  }

  private Demand demandOf(int tasks) {
    return new Demands(context)
        .of(
            batchJob(job -> job.tasks(tasks)).resources(),
            context.partitions().find("p").orElseThrow());
  }

  /** The candidates are the keys of {@code busyCpus}. */
  private List<String> plan(Demand demand, Map<String, Integer> busyCpus) {
    Prospect prospect =
        new Prospect() {
          @Override
          public SparseNodeSet candidates() {
            return SparseNodeSet.of(nodes.setOf(busyCpus.keySet()).toLongArray());
          }

          @Override
          public long[] idle() {
            return new long[] {
              nodes.all().stream()
                  .filter(node -> of(node).isIdle())
                  .mapToLong(node -> 1L << node.index())
                  .sum()
            };
          }

          @Override
          public NodeUsage of(Node node) {
            return usageOf(node, busyCpus.getOrDefault(node.name(), 0));
          }

          @Override
          public long countsOf(int index) {
            return FreeCounts.of(nodes.get(index).shape(), of(nodes.get(index)));
          }
        };
    return nodes.namesOf(requireNonNull(selector.plan(demand, USER, prospect)).nodes());
  }

  private static NodeUsage usageOf(Node node, int cpus) {
    ImmutableIntArray cores = ImmutableIntArray.copyOf(IntStream.range(0, cpus));
    NodeShare share = new NodeShare(node.name(), cpus, cpus, cores, 0, ImmutableList.of());
    return cpus == 0 ? NodeUsage.IDLE : NodeUsage.IDLE.plus(share, NodeClaim.OWN_CPUS, USER);
  }
}
