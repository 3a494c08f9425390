package ctldsim.controller;

import static ctldsim.controller.ControllerFixture.batchJob;
import static org.assertj.core.api.Assertions.assertThat;

import ctldsim.controller.node.Node;
import ctldsim.protocol.job.JobState;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a restart makes of a running job, when slurm.conf has changed meanwhile. */
class RecoveryTest {
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          nothing has changed    | n[1-2] CPUs=2 | p | RUNNING
          a node is added        | n[0-2] CPUs=2 | p | RUNNING
          its node is gone       | n2 CPUs=2     | p | PENDING
          its node has shrunk    | n[1-2] CPUs=1 | p | PENDING
          its partition is gone  | n[1-2] CPUs=2 | q | NODE_FAIL
          """)
  void keepsWhatStillFits(String change, String nodes, String partition, JobState expected) {
    ControllerFixture cluster = new ControllerFixture(slurmConf("n[1-2] CPUs=2", "p"));
    long id = cluster.submit(batchJob(job -> job.tasks(2))).id();

    cluster.restart(slurmConf(nodes, partition), "");

    assertThat(cluster.context().jobs().find(id).orElseThrow().status().state())
        .isEqualTo(expected);
    assertThat(cluster.context().nodes().all().stream().mapToInt(Node::allocatedCpus).sum())
        .isEqualTo(expected == JobState.RUNNING ? 2 : 0);
  }

  private static String slurmConf(String nodes, String partition) {
    return "NodeName=" + nodes + "\nPartitionName=" + partition + " Nodes=ALL Default=YES";
  }
}
