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
          SchedulerParameters=default_queue_depth=3,bf_max_job_test=1
          NodeName=n1 CPUs=1
          PartitionName=main Nodes=ALL Default=YES
          """);

  @Test
  void aShortPassTellsOnlyTheJobsThatItReaches() {
    List<Job> jobs = Stream.generate(() -> cluster.submit(batchJob())).limit(10).toList();
    cluster.advance(60 - (cluster.context().now() - cluster.context().timers().startTime()) % 60);
    long fullPass = cluster.context().now();
    cluster.advance(5);

    cluster.end(jobs.get(0), ExitStatus.SUCCESS);
    cluster.advance(3);

    // The pass has started job 2, found no node for job 3, and come as far as job 5.
    assertThat(jobs.subList(3, 5))
        .allSatisfy(job -> assertIsBehind(job, jobs.get(2)))
        .allMatch(job -> job.lastConsidered() > fullPass);
    assertThat(jobs.subList(5, 10))
        .allSatisfy(job -> assertIsBehind(job, jobs.get(1)))
        .allMatch(job -> job.lastConsidered() == fullPass);
  }

  private static void assertIsBehind(Job job, Job ahead) {
    assertThat(job.obstacle().evidence().get()).startsWith("job " + ahead.id() + " is ahead");
  }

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
        assertIsBehind(behind, jobs.get(first + 2));
        assertThat(behind.lastConsidered()).isGreaterThan(before);
      }
    }
  }
}
