package ctldsim.controller.accounting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import ctldsim.common.process.User;
import ctldsim.controller.ControllerFixture;
import ctldsim.controller.job.Job;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.accounting.AccountSettings;
import ctldsim.protocol.accounting.Association;
import ctldsim.protocol.accounting.AssociationQuery;
import ctldsim.protocol.accounting.AssociationSettings;
import ctldsim.protocol.accounting.DatabaseChange;
import ctldsim.protocol.accounting.DatabaseChange.AddAccounts;
import ctldsim.protocol.accounting.DatabaseChange.AddQos;
import ctldsim.protocol.accounting.DatabaseChange.AddUsers;
import ctldsim.protocol.accounting.DatabaseChange.ModifyAssociations;
import ctldsim.protocol.accounting.DatabaseChange.ModifyQos;
import ctldsim.protocol.accounting.Limit;
import ctldsim.protocol.accounting.LimitChange;
import ctldsim.protocol.accounting.NameListEdit;
import ctldsim.protocol.accounting.Qos;
import ctldsim.protocol.accounting.QosQuery;
import ctldsim.protocol.accounting.QosSettings;
import ctldsim.protocol.accounting.UserSettings;
import ctldsim.protocol.job.JobState;
import java.util.OptionalLong;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Jobs of user1 in the account lab, each of two CPUs and ten minutes, on a node of eight CPUs. */
class LimitRulesTest {
  private static final long MINUTE = 60;

  /** Where a limit is set. */
  enum Holder {
    PARTITION_QOS,
    JOB_QOS,
    USER,
    ACCOUNT,
    ROOT
  }

  private ControllerFixture cluster;

  @BeforeEach
  void enforceLimits() {
    enforce("limits");
  }

  private void enforce(String words) {
    cluster =
        new ControllerFixture(
            "AccountingStorageEnforce="
                + words
                + """

                AccountingStorageType=accounting_storage/slurmdbd
                SelectTypeParameters=CR_CPU
                NodeName=n1 CPUs=8
                PartitionName=main Nodes=ALL Default=YES QOS=part
                """);
    change(new AddQos(ImmutableList.of("part"), QosSettings.NONE));
    change(
        new AddAccounts(ImmutableList.of("lab"), AccountSettings.NONE, AssociationSettings.NONE));
    change(
        new AddUsers(
            ImmutableList.of("user1"),
            ImmutableList.of("lab"),
            ImmutableList.of(),
            UserSettings.NONE,
            AssociationSettings.NONE));
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          # case                            | holder  | limit                            | TRES | amount | run | the next waits for
          a user's jobs                     | USER    | MAX_JOBS                         |      | 2   | 2 | AssocMaxJobsLimit
          jobs, inherited from root         | ROOT    | MAX_JOBS                         |      | 1   | 1 | AssocMaxJobsLimit
          an account's jobs                 | ACCOUNT | GRP_JOBS                         |      | 3   | 3 | AssocGrpJobsLimit
          an account's CPUs, met exactly    | ACCOUNT | GRP_TRES                         | cpu  | 4   | 2 | AssocGrpCpuLimit
          an account's CPUs, one short      | ACCOUNT | GRP_TRES                         | cpu  | 3   | 1 | AssocGrpCpuLimit
          a shared node counts once         | ACCOUNT | GRP_TRES                         | node | 1   | 4 | Resources
          minutes promised to running jobs  | ACCOUNT | GRP_TRES_RUN_MINUTES             | cpu  | 50  | 2 | AssocGrpCPURunMinutesLimit
          a budget that is not yet spent    | ACCOUNT | GRP_TRES_MINUTES                 | cpu  | 30  | 4 | Resources
          a budget of nothing               | ACCOUNT | GRP_TRES_MINUTES                 | cpu  | 0   | 0 | AssocGrpCPUMinutesLimit
          a job that is too long            | JOB_QOS | MAX_WALL                         |      | 540 | 0 | QOSMaxWallDurationPerJobLimit
          a job that is just short enough   | JOB_QOS | MAX_WALL                         |      | 600 | 4 | Resources
          a job that is too large           | JOB_QOS | MAX_TRES_PER_JOB                 | cpu  | 1   | 0 | QOSMaxCpuPerJobLimit
          too many CPUs on one node         | JOB_QOS | MAX_TRES_PER_NODE                | cpu  | 1   | 0 | QOSMaxCpuPerNode
          too many minutes for one job      | JOB_QOS | MAX_TRES_MINUTES_PER_JOB         | cpu  | 19  | 0 | QOSMaxCpuMinutesPerJobLimit
          a job that is too small           | JOB_QOS | MIN_TRES_PER_JOB                 | cpu  | 3   | 0 | QOSMinCpuNotSatisfied
          a user's jobs in a QOS            | JOB_QOS | MAX_JOBS                         |      | 1   | 1 | QOSMaxJobsPerUserLimit
          an account's jobs in a QOS        | JOB_QOS | MAX_JOBS_PER_ACCOUNT             |      | 2   | 2 | MaxJobsPerAccount
          a user's CPUs in a QOS            | JOB_QOS | MAX_TRES_PER_USER                | cpu  | 6   | 3 | QOSMaxCpuPerUserLimit
          an account's CPUs in a QOS        | JOB_QOS | MAX_TRES_PER_ACCOUNT             | cpu  | 2   | 1 | MaxCpuPerAccount
          """)
  void aLimitLetsSoManyJobsRun(
      String unusedCase,
      Holder holder,
      Limit limit,
      String tres,
      long amount,
      int running,
      String reason) {
    set(holder, limit, Strings.nullToEmpty(tres), amount);

    assertJobsRun(running, reason);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          # case                                  | limit    | of three      | of one  | run | the next waits for
          the partition's QOS goes before a job's | MAX_JOBS | PARTITION_QOS | JOB_QOS | 3 | QOSMaxJobsPerUserLimit
          a QOS goes before an association        | MAX_JOBS | JOB_QOS       | USER    | 3 | QOSMaxJobsPerUserLimit
          a user goes before the account          | MAX_JOBS | USER          | ACCOUNT | 3 | AssocMaxJobsLimit
          every account's Grp limit holds         | GRP_JOBS | ACCOUNT       | ROOT    | 1 | AssocGrpJobsLimit
          a QOS's Grp limit replaces them         | GRP_JOBS | JOB_QOS       | ACCOUNT | 3 | QOSGrpJobsLimit
          """)
  void theFirstToSetALimitDecides(
      String unusedCase, Limit limit, Holder ofThree, Holder ofOne, int running, String reason) {
    set(ofThree, limit, "", 3);
    set(ofOne, limit, "", 1);

    assertJobsRun(running, reason);
  }

  @Test
  void overPartQosPutsTheJobsQosFirst() {
    set(Holder.PARTITION_QOS, Limit.MAX_JOBS, "", 3);
    set(Holder.JOB_QOS, Limit.MAX_JOBS, "", 1);
    flag(Qos.Flag.OVER_PART_QOS);

    assertJobsRun(1, "QOSMaxJobsPerUserLimit");
  }

  @Test
  void withSafeABudgetMustCoverTheTimeLimit() {
    enforce("safe");
    set(Holder.ACCOUNT, Limit.GRP_TRES_MINUTES, "cpu", 30);

    assertJobsRun(1, "AssocGrpCPUMinutesLimit");
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          # case                        | holder  | limit            | TRES | amount | taken | the next is refused for
          a user's submitted jobs       | USER    | MAX_SUBMIT_JOBS  |      | 2 | 2 | AssocMaxSubmitJobLimit
          a QOS's submitted jobs        | JOB_QOS | GRP_SUBMIT_JOBS  |      | 1 | 1 | QOSGrpSubmitJobsLimit
          a job that could never run    | JOB_QOS | MAX_TRES_PER_JOB | cpu  | 1 | 0 | QOSMaxCpuPerJobLimit
          """)
  void withDenyOnLimitSoManyJobsAreTaken(
      String unusedCase,
      Holder holder,
      Limit limit,
      String tres,
      long amount,
      int taken,
      String reason) {
    flag(Qos.Flag.DENY_ON_LIMIT);
    set(holder, limit, Strings.nullToEmpty(tres), amount);
    for (int i = 0; i < taken; i++) {
      submit();
    }

    assertThatThrownBy(this::submit)
        .isInstanceOfSatisfying(
            SlurmRefusal.class, refusal -> assertThat(refusal.detail()).hasValue(reason));
  }

  private void assertJobsRun(int running, String reasonOfNext) {
    for (int i = 0; i < running; i++) {
      assertThat(submit().status().state()).isEqualTo(JobState.RUNNING);
    }
    Job next = submit();
    assertThat(next.status().state()).isEqualTo(JobState.PENDING);
    assertThat(next.obstacle().reason().text()).isEqualTo(reasonOfNext);
  }

  @CanIgnoreReturnValue
  private Job submit() {
    return cluster.submit(
        ControllerFixture.batchJob(options -> options.tasks(2))
            .timeLimit(OptionalLong.of(10 * MINUTE)));
  }

  private void set(Holder holder, Limit limit, String tres, long amount) {
    ImmutableList<LimitChange> limits =
        ImmutableList.of(new LimitChange(limit, tres, LimitChange.Operator.SET, amount));
    QosSettings onQos = QosSettings.NONE.toBuilder().limits(limits).build();
    AssociationSettings onAssociation = AssociationSettings.NONE.toBuilder().limits(limits).build();
    change(
        switch (holder) {
          case PARTITION_QOS -> new ModifyQos(QosQuery.named("part"), onQos);
          case JOB_QOS -> new ModifyQos(QosQuery.named(Qos.NORMAL), onQos);
          case USER ->
              new ModifyAssociations(
                  AssociationQuery.of(Association.Key.ofUser("user1", "lab")), onAssociation);
          case ACCOUNT ->
              new ModifyAssociations(
                  AssociationQuery.of(Association.Key.ofAccount("lab")), onAssociation);
          case ROOT ->
              new ModifyAssociations(AssociationQuery.of(Association.Key.ROOT), onAssociation);
        });
  }

  private void flag(Qos.Flag flag) {
    change(
        new ModifyQos(
            QosQuery.named(Qos.NORMAL),
            QosSettings.NONE.toBuilder()
                .flags(ImmutableList.of(NameListEdit.of(flag.name())))
                .build()));
  }

  private void change(DatabaseChange change) {
    cluster.slurmdbd().handle(User.ROOT, change);
  }
}
