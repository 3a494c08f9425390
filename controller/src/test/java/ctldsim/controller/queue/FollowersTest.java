package ctldsim.controller.queue;

import static ctldsim.controller.ControllerFixture.batchJob;
import static org.assertj.core.api.Assertions.assertThat;

import ctldsim.common.process.ExitStatus;
import ctldsim.controller.ControllerFixture;
import ctldsim.controller.job.Job;
import ctldsim.protocol.job.PendingReason;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FollowersTest {
  private final ControllerFixture cluster =
      new ControllerFixture(
          """
          SchedulerParameters=default_queue_depth=1,bf_max_job_test=1
          NodeName=n1 CPUs=1
          PartitionName=main Nodes=ALL Default=YES
          """);

  @Test
  void eachFullPassNamesTheJobThatBlocksTheQueueNow() {
    List<Job> jobs = Stream.generate(() -> cluster.submit(batchJob())).limit(30).toList();
    cluster.advance(60);
    for (int first = 0; first < 28; first++) {
      long before = cluster.context().now();
      cluster.end(jobs.get(first), ExitStatus.SUCCESS);
      cluster.advance(60);

      assertThat(jobs.get(first + 1).status().holdsResources()).isTrue();
      assertThat(jobs.get(first + 2).obstacle().reason()).isEqualTo(PendingReason.RESOURCES);
      for (Job behind : jobs.subList(first + 3, jobs.size())) {
        assertThat(behind.obstacle().evidence().get())
            .startsWith("job " + jobs.get(first + 2).id() + " is ahead");
        assertThat(behind.lastConsidered()).isGreaterThan(before);
      }
    }
  }
}
