package ctldsim.controller.queue;

import static ctldsim.controller.ControllerFixture.batchJob;
import static org.assertj.core.api.Assertions.assertThat;

import ctldsim.common.process.ExitStatus;
import ctldsim.controller.ControllerFixture;
import ctldsim.controller.job.Job;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.node.NodeOrder;
import ctldsim.protocol.node.UpdateNodesBuilder;
import org.junit.jupiter.api.Test;

/** The queue remembers its answers, and must hear of each change that alters one. */
class JobQueueTest {
  @Test
  void aFailedDependencyEndsAWholeChainInOnePass() {
    ControllerFixture cluster =
        new ControllerFixture(
            """
            DependencyParameters=kill_invalid_depend
            NodeName=n1
            PartitionName=p Nodes=ALL Default=YES
            """);
    Job first = cluster.submit(batchJob());
    Job second = cluster.submit(batchJob().dependency("afterok:" + first.id()));
    Job third = cluster.submit(batchJob().dependency("afterok:" + second.id()));

    cluster.end(first, ExitStatus.of(1));
    cluster.advance(120);

    assertThat(third.status().state()).isEqualTo(JobState.CANCELLED);
    assertThat(third.status().endTime()).isEqualTo(second.status().endTime());
  }

  @Test
  void aContiguousJobFollowsThePowerStateOfItsNodes() {
    ControllerFixture cluster =
        new ControllerFixture(
            """
            ResumeProgram=/up
            SuspendProgram=/down
            SuspendTime=6000
            NodeName=n[1-2] State=CLOUD
            PartitionName=p Nodes=ALL Default=YES
            """);
    Job job =
        cluster.submit(
            batchJob(options -> options.minNodes(2).maxNodes(2).contiguous(true))
                .begin(cluster.context().now() + 100));
    powerUp(cluster, "n1");
    powerUp(cluster, "n2");

    assertThat(job.status().holdsResources()).isTrue();
  }

  private static void powerUp(ControllerFixture cluster, String node) {
    cluster.handle(UpdateNodesBuilder.builder().nodes(node).order(NodeOrder.POWER_UP).build());
    cluster.advance(200);
  }
}
