package ctldsim.simulation;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ctldsim.common.error.NotModelledException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** sinfo, and scontrol for nodes, partitions, reservations and the controller. */
class ClusterCommandsTest {
  private final TestCluster cluster =
      new TestCluster(
          """
          NodeName=n[1-4] CPUs=2 RealMemory=1000
          PartitionName=p Nodes=ALL Default=YES
          """);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "sinfo -O Port",
        "sinfo --iterate=5",
        "scontrol show config --json",
        "scontrol setdebug debug nodes=n1",
        "scontrol setdebugflags +Power nodes=n1",
        "scontrol create NodeName=x1 State=EXTERNAL",
        "scontrol create NodeName=x1 State=FUTURE TRESWeights=CPU=1",
        "scontrol update NodeName=n1 CpuBind=core,verbose",
        "scontrol update PartitionName=p AllocNodes=n1"
      })
  void whatIsNotModelledIsNeverIgnored(String command) {
    assertThatThrownBy(() -> cluster.run(command)).isInstanceOf(NotModelledException.class);
  }
}
