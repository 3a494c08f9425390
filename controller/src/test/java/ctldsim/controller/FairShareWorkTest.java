package ctldsim.controller;

import static ctldsim.controller.ControllerFixture.batchJob;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Maps;
import ctldsim.common.effort.Chore;
import ctldsim.common.process.User;
import ctldsim.protocol.accounting.DatabaseChange;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Counts of work under fair share. Unlike seconds, they are the same on every machine. */
class FairShareWorkTest {
  private static final int PERIOD = 300;

  private final ControllerFixture cluster =
      new ControllerFixture(
          """
          AccountingStorageType=accounting_storage/slurmdbd
          AccountingStorageEnforce=associations,limits
          PriorityWeightFairshare=10000
          PriorityWeightAge=1000
          SchedulerParameters=bf_interval=-1
          NodeName=n1 CPUs=1
          PartitionName=main Nodes=ALL Default=YES
          """);

  private long countOf(Chore chore) {
    return cluster.context().effort().countOf(chore);
  }

  private User enrol(int number) {
    User user = new User("u" + number, 2000 + number);
    DatabaseChange.enrolling(user.name(), "a" + number / 10)
        .forEach(change -> cluster.slurmdbd().handle(User.ROOT, change));
    return user;
  }

  private void submitAs(User user) {
    cluster.submit(batchJob().user(user));
  }

  @Test
  void usersWhoJoinCostTheWaitingJobsNothing() {
    int jobs = 1_000;
    IntStream.range(0, jobs).forEach(number -> submitAs(enrol(number)));

    // Once at a job's submission, and once more when it has become eligible.
    assertThat(countOf(Chore.PRIORITY_FACTORS)).isBetween((long) jobs, 2L * jobs);
    assertThat(countOf(Chore.QUEUE_ENTRY)).isBetween((long) jobs, 10L * jobs);
  }

  @Test
  void aPeriodLooksAtEachWaitingJobOnceAndOnlyAtItsOwnersRivals() {
    List<User> users = IntStream.range(0, 500).mapToObj(this::enrol).toList();
    IntStream.range(0, 201).forEach(job -> submitAs(users.get(0)));
    cluster.advance(2 * PERIOD);
    Map<Chore, Long> before = Maps.toMap(List.of(Chore.values()), this::countOf);

    cluster.advance(10 * PERIOD);

    Map<Chore, Long> done = Maps.transformEntries(before, (chore, old) -> countOf(chore) - old);
    assertThat(done)
        .containsEntry(Chore.PRIORITY, 10 * 200L)
        .containsEntry(Chore.PRIORITY_FACTORS, 0L)
        // Root's own user and 50 accounts, and then the 10 users of one.
        .containsEntry(Chore.SHARE, 10 * 61L);
    assertThat(done.get(Chore.QUEUE_ENTRY)).isBetween(10L, 100L);
  }
}
