package ctldsim.controller.step;

import static ctldsim.controller.ControllerFixture.batchJob;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import ctldsim.common.process.ExitStatus;
import ctldsim.controller.ControllerFixture;
import ctldsim.controller.job.Job;
import ctldsim.protocol.job.GresRequest;
import ctldsim.protocol.job.ResourceRequest;
import ctldsim.protocol.node.NodeOrder;
import ctldsim.protocol.node.UpdateNodesBuilder;
import ctldsim.protocol.step.AdmissionPhase;
import ctldsim.protocol.step.CompleteStep;
import ctldsim.protocol.step.CreateStep;
import ctldsim.protocol.step.StepOutcome;
import ctldsim.protocol.step.StepRequest;
import org.junit.jupiter.api.Test;

class StepAdmissionTest {
  private final ControllerFixture cluster =
      new ControllerFixture(
          """
          GresTypes=gpu
          ResumeProgram=/resume
          SuspendProgram=/suspend
          SuspendTime=600
          NodeName=n1 CPUs=4 Gres=gpu:4
          NodeName=cloud State=CLOUD
          PartitionName=main Nodes=n1 Default=YES
          PartitionName=cloud Nodes=cloud
          """,
          "NodeName=n1 Name=gpu File=/dev/nvidia[0-3]");

  @Test
  void aStepThatFitsPassesEveryPhase() {
    Job job = cluster.submit(batchJob());
    assertThat(admit(stepOf(job)).completed()).containsExactly(AdmissionPhase.values());
  }

  @Test
  void aStepThatWantsMoreThanItsJobHasIsRefused() {
    Job job = cluster.submit(batchJob(options -> options.gres(gpus(1))));
    ResourceRequest twoGpus = stepOf(job).resources().toBuilder().gres(gpus(2)).build();

    StepOutcome outcome =
        admit(
            StepRequest.builder(job.status(), "step")
                .inheritsGres(false)
                .resources(twoGpus)
                .build());

    assertThat(outcome).isInstanceOf(StepOutcome.Refused.class);
    assertThat(outcome.completed()).containsExactly(AdmissionPhase.AUTHORITY);
  }

  @Test
  void aStepWhoseCpusAreInUseIsDeferred() {
    Job job = cluster.submit(batchJob());
    admit(stepOf(job));

    StepOutcome outcome = admit(stepOf(job));

    assertThat(outcome).isInstanceOf(StepOutcome.Deferred.class);
    assertThat(outcome.completed()).endsWith(AdmissionPhase.BACKING);
  }

  @Test
  void aStepOfABootingJobStopsAtBacking() {
    StepOutcome outcome =
        admit(stepOf(cluster.submit(batchJob().partitions(ImmutableList.of("cloud")))));

    assertThat(outcome).isInstanceOf(StepOutcome.Deferred.class);
    assertThat(outcome.completed()).endsWith(AdmissionPhase.DEMAND);
  }

  @Test
  void aMessageOfAnEarlierRunHasNoEffect() {
    Job job = cluster.submit(batchJob());
    StepRequest stale = stepOf(job);
    cluster.handle(
        UpdateNodesBuilder.builder().nodes("n1").order(NodeOrder.DOWN).reason("test").build());
    cluster.handle(UpdateNodesBuilder.builder().nodes("n1").order(NodeOrder.RESUME).build());
    cluster.advance(300);
    assertThat(admit(stepOf(job))).isInstanceOf(StepOutcome.Admitted.class);

    cluster.handle(new CompleteStep(stale.run(), 0, 0, ExitStatus.of(7)));

    assertThat(admit(stale)).isInstanceOf(StepOutcome.Refused.class);
    assertThat(admit(stepOf(job)))
        .as("behind the step that still runs")
        .isInstanceOf(StepOutcome.Deferred.class);
    assertThat(job.status().derivedExit()).isEqualTo(ExitStatus.SUCCESS);
  }

  private StepOutcome admit(StepRequest step) {
    return cluster.handle(new CreateStep(step));
  }

  private static StepRequest stepOf(Job job) {
    return StepRequest.builder(job.status(), "step").build();
  }

  private static ImmutableList<GresRequest> gpus(long count) {
    return ImmutableList.of(GresRequest.perNode("gpu", null, count));
  }
}
