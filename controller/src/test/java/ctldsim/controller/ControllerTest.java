package ctldsim.controller;

import static org.assertj.core.api.Assertions.assertThat;

import ctldsim.common.process.ExitStatus;
import ctldsim.controller.job.Job;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.job.PendingReason;
import org.junit.jupiter.api.Test;

class ControllerTest {
  private static final String CLUSTER =
      """
      NodeName=n1 CPUs=1
      PartitionName=p Nodes=ALL Default=YES
      """;

  @Test
  void aWaitingJobStartsWhenTheOneBeforeItEnds() {
    ControllerFixture cluster = new ControllerFixture(CLUSTER);
    Job first = cluster.submit(ControllerFixture.batchJob());
    Job second = cluster.submit(ControllerFixture.batchJob());
    assertThat(first.status().executes()).isTrue();
    assertThat(second.obstacle().reason()).isEqualTo(PendingReason.RESOURCES);

    cluster.end(first, ExitStatus.SUCCESS);
    cluster.advance(3);

    assertThat(first.status().shownState()).isEqualTo(JobState.COMPLETED);
    assertThat(second.status().executes()).isTrue();
  }
}
