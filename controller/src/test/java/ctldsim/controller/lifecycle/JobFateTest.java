package ctldsim.controller.lifecycle;

import static ctldsim.controller.ControllerFixture.batchJob;
import static org.assertj.core.api.Assertions.assertThat;

import ctldsim.controller.ControllerFixture;
import ctldsim.controller.job.Job;
import ctldsim.protocol.job.JobRequestBuilder;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.node.NodeOrder;
import ctldsim.protocol.node.UpdateNodesBuilder;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What becomes of a job when an administrator sets its first node DOWN. */
class JobFateTest {
  private static final String UP = "NodeName=n[1-2]";
  private static final String BOOTING =
      "ResumeProgram=/up\nSuspendProgram=/down\nSuspendTime=600\nNodeName=n[1-2] State=CLOUD";
  private static final String REQUEUE_ON_RESUME_FAILURE =
      "\nSchedulerParameters=requeue_on_resume_failure";

  static Stream<Arguments> cases() {
    return Stream.of(
        row("a batch job is requeued", UP, batchJob(), JobState.PENDING),
        row("--no-requeue fails it", UP, batchJob().requeue(false), JobState.NODE_FAIL),
        row("JobRequeue=0 fails it", UP + "\nJobRequeue=0", batchJob(), JobState.NODE_FAIL),
        row(
            "--requeue beats JobRequeue=0",
            UP + "\nJobRequeue=0",
            batchJob().requeue(true),
            JobState.PENDING),
        row(
            "a job of srun is never requeued",
            UP,
            batchJob().work(null).requeue(true),
            JobState.NODE_FAIL),
        row(
            "--no-kill goes on with its other node",
            UP,
            onTwoNodes().noKill(true),
            JobState.RUNNING),
        row("--no-kill needs another node", UP, batchJob().noKill(true), JobState.PENDING),
        row(
            "--no-kill does not cover a boot",
            BOOTING,
            onTwoNodes().noKill(true),
            JobState.PENDING),
        row(
            "a failed boot fails a --no-requeue job",
            BOOTING,
            batchJob().requeue(false),
            JobState.NODE_FAIL),
        row(
            "requeue_on_resume_failure saves it",
            BOOTING + REQUEUE_ON_RESUME_FAILURE,
            batchJob().requeue(false),
            JobState.PENDING),
        row(
            "requeue_on_resume_failure covers only a boot",
            UP + REQUEUE_ON_RESUME_FAILURE,
            batchJob().requeue(false),
            JobState.NODE_FAIL),
        row(
            "requeue_on_resume_failure covers only batch jobs",
            BOOTING + REQUEUE_ON_RESUME_FAILURE,
            batchJob().work(null),
            JobState.NODE_FAIL));
  }

  @ParameterizedTest
  @MethodSource("cases")
  void decidesByTheJobAndTheSettings(
      String settings, JobRequestBuilder request, JobState expected) {
    ControllerFixture cluster =
        new ControllerFixture(settings + "\nPartitionName=p Nodes=ALL Default=YES");
    Job job = cluster.submit(request);
    assertThat(job.status().holdsResources()).isTrue();

    cluster.handle(
        UpdateNodesBuilder.builder().nodes("n1").order(NodeOrder.DOWN).reason("broken").build());

    assertThat(job.status().state()).isEqualTo(expected);
    assertThat(cluster.node("n1").jobs()).isEmpty();
  }

  private static JobRequestBuilder onTwoNodes() {
    return batchJob(job -> job.minNodes(2).maxNodes(2));
  }

  private static Arguments row(String name, String settings, JobRequestBuilder job, JobState fate) {
    return Arguments.argumentSet(name, settings, job, fate);
  }
}
