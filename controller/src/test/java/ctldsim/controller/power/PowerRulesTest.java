package ctldsim.controller.power;

import static org.assertj.core.api.Assertions.assertThat;

import ctldsim.common.conf.NodeConfBuilder;
import ctldsim.controller.ControllerFixture;
import ctldsim.controller.node.Node;
import ctldsim.protocol.node.ListNodes;
import ctldsim.protocol.node.NodeOrder;
import ctldsim.protocol.node.UpdateNodesBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PowerRulesTest {
  private static final String CLUSTER =
      """
      ResumeProgram=/resume
      SuspendProgram=/suspend
      SuspendTime=100
      SuspendTimeout=50
      NodeName=n[1-2] CPUs=1 State=CLOUD
      PartitionName=p Nodes=ALL Default=YES
      """;

  private static final String UP = "IDLE+CLOUD";
  private static final String GOING_DOWN = "IDLE+CLOUD+POWERING_DOWN";
  private static final String OFF = "IDLE+CLOUD+POWERED_DOWN";

  /**
   * Both nodes boot. Then n1 gets {@code order}, and after {@code seconds} it has {@code state}.
   */
  private record Case(
      String name, String setting, @Nullable NodeOrder order, long seconds, String state) {
    @Override
    public String toString() {
      return name;
    }
  }

  static List<Case> idleNodes() {
    return List.of(
        new Case("stays up within SuspendTime", "", null, 80, UP),
        new Case("powers down after SuspendTime", "", null, 120, GOING_DOWN),
        new Case("is off after SuspendTimeout", "", null, 190, OFF),
        new Case("is spared by SuspendExcNodes", "SuspendExcNodes=n1", null, 190, UP),
        new Case("is spared as the first of a pool", "SuspendExcNodes=n[1-2]:1", null, 190, UP),
        new Case("is spared by SuspendExcParts", "SuspendExcParts=p", null, 190, UP),
        new Case(
            "follows the longest SuspendTime of its partitions",
            "PartitionName=a Nodes=n1 SuspendTime=10\nPartitionName=b Nodes=n1 SuspendTime=500",
            null,
            190,
            UP),
        new Case(
            "follows a partition's SuspendTime that is below the global one",
            "PartitionName=a Nodes=n1 SuspendTime=40",
            null,
            45,
            GOING_DOWN),
        new Case("obeys POWER_DOWN before SuspendTime", "", NodeOrder.POWER_DOWN, 20, GOING_DOWN),
        new Case(
            "obeys POWER_DOWN though it is excluded",
            "SuspendExcNodes=n1",
            NodeOrder.POWER_DOWN,
            20,
            GOING_DOWN),
        new Case(
            "loses the drain of POWER_DOWN_ASAP", "", NodeOrder.POWER_DOWN_ASAP, 20, GOING_DOWN),
        new Case(
            "stays drained when it is off",
            "",
            NodeOrder.DRAIN,
            190,
            "IDLE+CLOUD+DRAIN+POWERED_DOWN"),
        new Case("stays DOWN when it is off", "", NodeOrder.DOWN, 190, "DOWN+CLOUD+POWERED_DOWN"),
        new Case(
            "loses DOWN by idle_on_node_suspend",
            "SlurmctldParameters=idle_on_node_suspend",
            NodeOrder.DOWN,
            190,
            OFF),
        new Case(
            "is spared by SuspendExcStates",
            "SuspendExcStates=DRAIN",
            NodeOrder.DRAIN,
            190,
            "IDLE+CLOUD+DRAIN"));
  }

  @ParameterizedTest(name = "an idle node {0}")
  @MethodSource
  void idleNodes(Case each) {
    ControllerFixture cluster = new ControllerFixture(CLUSTER + each.setting() + "\n");
    order(cluster, "ALL", NodeOrder.POWER_UP);
    cluster.advance(15);
    assertThat(state(cluster)).isEqualTo(UP);

    if (each.order() != null) {
      order(cluster, "n1", each.order());
    }
    cluster.advance(each.seconds());

    assertThat(state(cluster)).isEqualTo(each.state());
  }

  static List<Case> busyNodes() {
    return List.of(
        new Case("outlasts SuspendTime", "", null, 500, "ALLOCATED+CLOUD"),
        new Case(
            "keeps its job on POWER_DOWN",
            "",
            NodeOrder.POWER_DOWN,
            20,
            "ALLOCATED+CLOUD+POWER_DOWN"),
        new Case(
            "is drained by POWER_DOWN_ASAP",
            "",
            NodeOrder.POWER_DOWN_ASAP,
            20,
            "ALLOCATED+CLOUD+DRAIN+POWER_DOWN"),
        new Case(
            "loses its job on POWER_DOWN_FORCE", "", NodeOrder.POWER_DOWN_FORCE, 20, GOING_DOWN));
  }

  @ParameterizedTest(name = "a busy node {0}")
  @MethodSource
  void busyNodes(Case each) {
    ControllerFixture cluster = new ControllerFixture(CLUSTER + each.setting() + "\n");
    cluster.submit(ControllerFixture.batchJob());
    cluster.advance(60);

    if (each.order() != null) {
      order(cluster, "n1", each.order());
    }
    cluster.advance(each.seconds());

    assertThat(state(cluster)).isEqualTo(each.state());
  }

  @Test
  void aNodeThatNeverRegistersIsDownAndOffAfterResumeTimeout() {
    ControllerFixture cluster = new ControllerFixture(CLUSTER + "ResumeTimeout=40\n");
    // The fixture has machines only for the nodes of slurm.conf, so this one never boots.
    Node node =
        cluster
            .context()
            .nodes()
            .add(List.of(NodeConfBuilder.builder(cluster.node("n1").conf()).name("n3").build()))
            .get(0);
    cluster.context().nodes().regroup();
    order(cluster, "n3", NodeOrder.POWER_UP);

    cluster.advance(35);
    assertThat(node.status().text())
        .isEqualTo("IDLE+CLOUD+DYNAMIC_NORM+NOT_RESPONDING+POWERING_UP");
    cluster.advance(30);
    assertThat(node.status().text()).isEqualTo("DOWN+CLOUD+DYNAMIC_NORM+POWERED_DOWN");
    assertThat(node.status().reason().text()).isEqualTo("ResumeTimeout reached");
  }

  private static void order(ControllerFixture cluster, String nodes, NodeOrder order) {
    cluster.handle(UpdateNodesBuilder.builder().nodes(nodes).order(order).build());
  }

  private static String state(ControllerFixture cluster) {
    return cluster.handle(ListNodes.named(List.of("n1"))).get(0).status().text();
  }
}
