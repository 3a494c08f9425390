package ctldsim.controller.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.NodeConfBuilder;
import ctldsim.controller.ControllerFixture;
import ctldsim.controller.job.Job;
import ctldsim.protocol.node.ListNodes;
import ctldsim.protocol.node.NodeAdded;
import ctldsim.protocol.node.NodeFlag;
import ctldsim.protocol.node.NodeOrder;
import ctldsim.protocol.node.NodeRemoved;
import ctldsim.protocol.node.NodeView;
import ctldsim.protocol.node.UpdateNodesBuilder;
import ctldsim.protocol.partition.ListPartitions;
import ctldsim.protocol.partition.PartitionView;
import ctldsim.protocol.reservation.CreateReservation;
import ctldsim.protocol.reservation.ListReservations;
import ctldsim.protocol.reservation.ReservationSettingsBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

/** Nodes that join and leave while the controller runs. */
class NodeTableTest {
  private final ControllerFixture cluster =
      new ControllerFixture(
          """
          SelectType=select/cons_tres
          ResumeProgram=/resume
          SuspendProgram=/suspend
          SuspendTime=100
          SuspendExcNodes=n2
          NodeName=n[1-3] CPUs=2
          PartitionName=all Nodes=ALL Default=YES SuspendTimeout=7
          PartitionName=some Nodes=n[2-3]
          """);
  private final NodeTable nodes = cluster.context().nodes();

  @CanIgnoreReturnValue
  private Node add(String name, int cpus) {
    NodeConf like = nodes.all().get(0).conf();
    NodeConf conf =
        NodeConfBuilder.builder(like)
            .name(name)
            .cpus(cpus)
            .sockets(cpus)
            .state(NodeConf.State.IDLE)
            .build();
    Node node = nodes.add(List.of(conf)).get(0);
    nodes.regroup();
    return node;
  }

  private List<String> listed() {
    return Lists.transform(cluster.handle(ListNodes.all()), NodeView::name);
  }

  private List<List<String>> nodesOfPartitions() {
    return Lists.transform(cluster.handle(new ListPartitions(true)), PartitionView::nodes);
  }

  @Test
  void aNewNodeJoinsOnlyThePartitionsOfAllNodes() {
    add("extra", 4);

    assertThat(listed()).containsExactly("n1", "n2", "n3", "extra");
    assertThat(nodesOfPartitions())
        .containsExactly(List.of("n1", "n2", "n3", "extra"), List.of("n2", "n3"));
    assertThat(nodes.free().cpus()).isEqualTo(10);
    assertThat(cluster.events()).contains(new NodeAdded("extra", nodes.get("extra").status()));
  }

  @Test
  void aWaitingJobStartsOnANewNode() {
    cluster.submit(ControllerFixture.batchJob(asked -> asked.minNodes(3).maxNodes(3).tasks(6)));
    Job waiting = cluster.submit(ControllerFixture.batchJob());
    cluster.advance(61);
    assertThat(waiting.status().isPending()).isTrue();

    add("extra", 4);
    cluster.advance(61);

    assertThat(waiting.allocation().nodes()).containsExactly("extra");
  }

  @Test
  void aRemovedNodeLeavesItsPartitionsAndReservationsAndGetsNoJob() {
    cluster.handle(
        new CreateReservation(
            ReservationSettingsBuilder.builder()
                .start(cluster.context().now() + 86_400)
                .nodes("n[1-2]")
                .users(ImmutableList.of("user2"))
                .addedFlags(ImmutableSet.of())
                .removedFlags(ImmutableSet.of())
                .build()));

    nodes.remove(List.of(cluster.node("n2")));
    Job job =
        cluster.submit(
            ControllerFixture.batchJob(asked -> asked.minNodes(2).maxNodes(2))
                .timeLimit(OptionalLong.of(60)));

    assertThat(listed()).containsExactly("n1", "n3");
    assertThat(nodesOfPartitions()).containsExactly(List.of("n1", "n3"), List.of("n3"));
    assertThat(cluster.handle(new ListReservations()).get(0).reservation().nodes())
        .containsExactly("n1");
    assertThat(job.allocation().nodes()).containsExactly("n1", "n3");
    assertThat(cluster.events()).contains(new NodeRemoved("n2"));
  }

  @Test
  void theNextNodeTakesAFreedIndexAndInheritsNothing() {
    Node old = cluster.node("n2");
    nodes.remove(List.of(old));
    Node next = add("z", 4);

    assertThat(next.index()).isEqualTo(old.index());
    assertThat(listed()).containsExactly("n1", "z", "n3");
    assertThat(nodesOfPartitions()).containsExactly(List.of("n1", "z", "n3"), List.of("n3"));
    assertThat(nodes.free().endOfShape(0)).isEqualTo(1);
    assertThat(nodes.free().endOfShape(1)).isEqualTo(2);

    // SuspendExcNodes spared n2. The partition's SuspendTimeout is shorter than the default 30.
    cluster.advance(130);
    assertThat(next.has(NodeFlag.POWERED_DOWN)).isTrue();
  }

  @Test
  void aRemovedNodeHasNoMoreEvents() {
    cluster.handle(UpdateNodesBuilder.builder().nodes("n1").order(NodeOrder.NO_RESPOND).build());
    nodes.remove(List.of(cluster.node("n1")));
    cluster.events().clear();

    cluster.advance(1000);

    assertThat(cluster.events()).isNotEmpty().noneMatch(event -> event.concernsNode("n1"));
  }

  @Test
  void listenersHearOfANodeThatIsAlreadyInOrOutOfTheTable() {
    List<String> heard = new ArrayList<>();
    nodes
        .listeners()
        .onMembership(
            new MembershipListener() {
              @Override
              public void added(Node node) {
                heard.add(node.name() + " added, of " + nodes.size());
              }

              @Override
              public void removed(Node node) {
                heard.add(node.name() + " removed, of " + nodes.size());
              }
            });

    nodes.remove(List.of(add("extra", 2)));

    assertThat(heard).containsExactly("extra added, of 4", "extra removed, of 3");
    assertThat(nodes.indexLimit()).isEqualTo(4);
  }

  @Test
  void aNameInUseAndANodeWithAJobAreRefused() {
    Job job = cluster.submit(ControllerFixture.batchJob());
    Node busy = cluster.node(job.allocation().nodes().get(0));

    assertThatThrownBy(() -> add("n3", 2)).hasMessage("node n3 exists");
    assertThatThrownBy(() -> nodes.remove(List.of(busy))).hasMessageEndingWith("has jobs");
  }
}
