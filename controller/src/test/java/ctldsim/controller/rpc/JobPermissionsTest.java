package ctldsim.controller.rpc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import ctldsim.common.message.ControllerMessage;
import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.User;
import ctldsim.controller.ControllerFixture;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.SlurmRequest;
import ctldsim.protocol.admin.HoldJobs;
import ctldsim.protocol.admin.JobUpdateBuilder;
import ctldsim.protocol.admin.MoveJobsToTop;
import ctldsim.protocol.admin.ReleaseJobs;
import ctldsim.protocol.admin.RequestEditBuilder;
import ctldsim.protocol.admin.RequeueJobs;
import ctldsim.protocol.admin.SignalJobs;
import ctldsim.protocol.admin.TaskOutcome;
import ctldsim.protocol.admin.UpdateJobs;
import ctldsim.protocol.job.FetchBatchScript;
import ctldsim.protocol.job.Hold;
import ctldsim.protocol.job.JobQuery;
import ctldsim.protocol.job.JobRef;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.JobView;
import ctldsim.protocol.job.ListJobs;
import ctldsim.protocol.job.Sluid;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Who may do what to a job is decided by the controller, whichever client asks. */
class JobPermissionsTest {
  private static final User OWNER = ControllerFixture.USER;
  private static final User STRANGER = new User("user2", 61_002);
  private static final JobRef RUNNING = JobRef.of(1);
  private static final JobRef WAITING = JobRef.of(2);

  private final ControllerFixture cluster =
      new ControllerFixture(
          """
          NodeName=n1 CPUs=1
          PartitionName=p Nodes=n1 Default=YES
          PartitionName=secret Nodes=n1 Hidden=YES
          """);

  @BeforeEach
  void submitTwoJobs() {
    cluster.submit(ControllerFixture.batchJob().timeLimit(OptionalLong.of(600)));
    cluster.submit(ControllerFixture.batchJob().partitions(ImmutableList.of("secret")));
  }

  static Stream<Arguments> ownersRequests() {
    return Stream.of(
        Arguments.of(new HoldJobs(WAITING, Hold.ADMIN), SlurmError.INVALID_USER),
        Arguments.of(new ReleaseJobs(WAITING), SlurmError.INVALID_USER),
        Arguments.of(new UpdateJobs(WAITING, update().nice(5).build()), SlurmError.INVALID_USER),
        Arguments.of(
            new RequeueJobs(RUNNING, RequeueJobs.Afterwards.RUNS, false), SlurmError.ACCESS_DENIED),
        Arguments.of(
            new SignalJobs(
                RUNNING,
                ExitStatus.SIGKILL,
                ControllerMessage.Signal.Target.EVERYTHING,
                /* partsWaitingJob= */ false),
            SlurmError.ACCESS_DENIED));
  }

  @ParameterizedTest
  @MethodSource("ownersRequests")
  void aStrangerIsRefusedWhatTheOwnerMayDo(SlurmRequest<?> request, SlurmError refusal) {
    List<JobStatus> before = statuses();
    assertRefused(STRANGER, request, refusal);
    assertThat(statuses()).isEqualTo(before);
    assertThatCode(() -> ask(OWNER, request)).doesNotThrowAnyException();
  }

  static Stream<SlurmRequest<?>> operatorsRequests() {
    return Stream.of(
        new UpdateJobs(RUNNING, update().timeLimit(1200L).build()),
        new UpdateJobs(WAITING, update().nice(-1).build()),
        new UpdateJobs(WAITING, update().priority(5_000_000_000L).build()),
        new MoveJobsToTop(WAITING));
  }

  @ParameterizedTest
  @MethodSource("operatorsRequests")
  void theOwnerIsRefusedWhatRootMayDo(SlurmRequest<?> request) {
    assertRefused(OWNER, request, SlurmError.ACCESS_DENIED);
    assertThatCode(() -> ask(User.ROOT, request)).doesNotThrowAnyException();
  }

  @Test
  void theOwnerCannotLiftRootsHold() {
    ask(User.ROOT, new HoldJobs(WAITING, Hold.ADMIN));
    assertRefused(OWNER, new ReleaseJobs(WAITING), SlurmError.ACCESS_DENIED);
  }

  @Test
  void aStrangerCannotReadAScript() {
    assertRefused(STRANGER, new FetchBatchScript(RUNNING), SlurmError.INVALID_USER);
  }

  @Test
  void aStrangersOrderDoesNotSplitAnArray() {
    cluster.submit(ControllerFixture.batchJob().array("1-3"));
    List<JobStatus> before = statuses();
    assertThat(ask(STRANGER, new HoldJobs(JobRef.parse("3_2").orElseThrow(), Hold.USER)))
        .extracting(TaskOutcome::error)
        .containsExactly(SlurmError.INVALID_USER);
    assertThat(statuses()).isEqualTo(before);
  }

  @Test
  void aHiddenPartitionsJobIsListedOnlyForRootOrOnRequest() {
    assertThat(ids(OWNER, JobQuery.VISIBLE)).containsExactly(1L);
    assertThat(ids(User.ROOT, JobQuery.VISIBLE)).containsExactly(1L, 2L);
    assertThat(ids(OWNER, JobQuery.ALL)).containsExactly(1L, 2L);
    assertThat(ids(OWNER, JobQuery.of(WAITING))).containsExactly(2L);
  }

  @Test
  void aSluidNamesOneRunOfAJob() {
    JobRef firstRun = JobRef.parse(Sluid.of(statuses().get(0)).toString()).orElseThrow();
    assertThat(ids(OWNER, JobQuery.of(firstRun))).containsExactly(1L);
    ask(OWNER, new RequeueJobs(firstRun, RequeueJobs.Afterwards.HELD, false));
    cluster.advance(5);
    assertRefused(OWNER, new ReleaseJobs(firstRun), SlurmError.INVALID_JOB_ID);
  }

  private static JobUpdateBuilder update() {
    return JobUpdateBuilder.builder()
        .edit(RequestEditBuilder.builder().words("").stored(ImmutableMap.of()).build());
  }

  @CanIgnoreReturnValue
  private <R> R ask(User caller, SlurmRequest<R> request) {
    return cluster.controller().handle(caller, request);
  }

  private void assertRefused(User caller, SlurmRequest<?> request, SlurmError error) {
    assertThatThrownBy(() -> ask(caller, request))
        .isInstanceOf(SlurmRefusal.class)
        .hasMessage(error.text());
  }

  private List<Long> ids(User caller, JobQuery query) {
    return ask(caller, new ListJobs(query)).stream().map(JobView::id).toList();
  }

  private List<JobStatus> statuses() {
    return ask(User.ROOT, new ListJobs(JobQuery.ALL)).stream().map(JobView::status).toList();
  }
}
