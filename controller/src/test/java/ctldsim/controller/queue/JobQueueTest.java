package ctldsim.controller.queue;

import static ctldsim.controller.ControllerFixture.batchJob;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import ctldsim.common.process.ExitStatus;
import ctldsim.controller.ControllerFixture;
import ctldsim.controller.job.Job;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.job.PendingReason;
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
  void aJobThatCanNeverFitIsHeldUntilTheNodesChange() {
    ControllerFixture cluster =
        new ControllerFixture(
            """
            NodeName=n1 Features=fast
            NodeName=n2 Features=slow
            PartitionName=p Nodes=n1 Default=YES
            """);
    Job job =
        cluster.submit(
            batchJob(options -> options.constraint("fast")).begin(cluster.context().now() + 100));
    setFeatures(cluster, "n2", "fast");
    setFeatures(cluster, "n1", "slow");
    cluster.advance(200);

    assertThat(job.obstacle().reason()).isEqualTo(PendingReason.BAD_CONSTRAINTS);
    assertThat(job.priority()).isZero();

    setFeatures(cluster, "n1", "fast");
    cluster.advance(200);

    assertThat(job.status().holdsResources()).isTrue();
  }

  private static void setFeatures(ControllerFixture cluster, String node, String feature) {
    cluster.handle(
        UpdateNodesBuilder.builder()
            .nodes(node)
            .features(ImmutableList.of(feature))
            .activeFeatures(ImmutableList.of(feature))
            .build());
  }
}
