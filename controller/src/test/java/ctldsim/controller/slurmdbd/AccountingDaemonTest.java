package ctldsim.controller.slurmdbd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.google.common.collect.ImmutableList;
import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.User;
import ctldsim.controller.ControllerFixture;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.accounting.AccountSettings;
import ctldsim.protocol.accounting.AccountUser;
import ctldsim.protocol.accounting.AccountUser.AdminLevel;
import ctldsim.protocol.accounting.Association;
import ctldsim.protocol.accounting.AssociationQuery;
import ctldsim.protocol.accounting.AssociationSettings;
import ctldsim.protocol.accounting.AssociationSettingsBuilder;
import ctldsim.protocol.accounting.ChangedRecords;
import ctldsim.protocol.accounting.DatabaseChange;
import ctldsim.protocol.accounting.DatabaseChange.AddAccounts;
import ctldsim.protocol.accounting.DatabaseChange.AddQos;
import ctldsim.protocol.accounting.DatabaseChange.AddUsers;
import ctldsim.protocol.accounting.DatabaseChange.ModifyAccounts;
import ctldsim.protocol.accounting.DatabaseChange.ModifyAssociations;
import ctldsim.protocol.accounting.DatabaseChange.ModifyQos;
import ctldsim.protocol.accounting.DatabaseChange.ModifyUsers;
import ctldsim.protocol.accounting.DatabaseChange.RemoveAssociations;
import ctldsim.protocol.accounting.DatabaseChange.RemoveQos;
import ctldsim.protocol.accounting.DbdErrors;
import ctldsim.protocol.accounting.DbdRequest;
import ctldsim.protocol.accounting.Limit;
import ctldsim.protocol.accounting.LimitChange;
import ctldsim.protocol.accounting.NameListEdit;
import ctldsim.protocol.accounting.Qos;
import ctldsim.protocol.accounting.QosQuery;
import ctldsim.protocol.accounting.QosSettings;
import ctldsim.protocol.accounting.RunQuery;
import ctldsim.protocol.accounting.Slurmdbd;
import ctldsim.protocol.accounting.UserSettings;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class AccountingDaemonTest {
  private static final User PLAIN = ControllerFixture.USER;
  private static final User OPERATOR = new User("op", 61_002);
  private static final User ADMINISTRATOR = new User("admin", 61_003);
  private static final AssociationSettings TWO_SHARES =
      AssociationSettings.NONE.toBuilder().shares(OptionalLong.of(2)).build();

  private final ControllerFixture cluster =
      new ControllerFixture(
          """
          AccountingStorageType=accounting_storage/slurmdbd
          NodeName=n1 CPUs=4
          PartitionName=main Nodes=ALL Default=YES
          """);
  private final Slurmdbd slurmdbd = cluster.slurmdbd();

  @BeforeEach
  void addAccountsAndUsers() {
    slurmdbd.handle(User.ROOT, addAccounts(AssociationSettings.NONE, "lab", "spare"));
    slurmdbd.handle(User.ROOT, addUser(PLAIN.name(), AdminLevel.NONE));
    slurmdbd.handle(User.ROOT, addUser(OPERATOR.name(), AdminLevel.OPERATOR));
    slurmdbd.handle(User.ROOT, addUser(ADMINISTRATOR.name(), AdminLevel.ADMINISTRATOR));
    slurmdbd.handle(User.ROOT, new AddQos(ImmutableList.of("high"), QosSettings.NONE));
  }

  static Stream<Arguments> changesAndWhoMayMakeThem() {
    UserSettings toSpare = UserSettings.NONE.toBuilder().defaultAccount("spare").build();
    UserSettings toOperator =
        UserSettings.NONE.toBuilder().adminLevel(Optional.of(AdminLevel.OPERATOR)).build();
    QosSettings priority = QosSettings.NONE.toBuilder().priority(OptionalLong.of(5)).build();
    return Stream.of(
        change("one's own default account", new ModifyUsers(user("user1"), toSpare), PLAIN),
        change("another's default account", new ModifyUsers(user("admin"), toSpare), OPERATOR),
        change("a new account", addAccounts(AssociationSettings.NONE, "new"), OPERATOR),
        change("a new user", addUser("new", AdminLevel.NONE), OPERATOR),
        change(
            "an account's description",
            new ModifyAccounts(account("lab"), new AccountSettings("x", "", Optional.empty())),
            OPERATOR),
        change("an account's shares", new ModifyAssociations(account("lab"), TWO_SHARES), OPERATOR),
        change("removing a user", new RemoveAssociations(user("user1")), OPERATOR),
        change("one's own AdminLevel", new ModifyUsers(user("user1"), toOperator), ADMINISTRATOR),
        change("a new QOS", new AddQos(ImmutableList.of("new"), QosSettings.NONE), ADMINISTRATOR),
        change("a QOS's priority", new ModifyQos(QosQuery.named("high"), priority), ADMINISTRATOR),
        change("removing a QOS", new RemoveQos(QosQuery.named("high")), ADMINISTRATOR));
  }

  private static Arguments change(String name, DatabaseChange change, User least) {
    return arguments(Named.of(name, change), least);
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("changesAndWhoMayMakeThem")
  void aChangeNeedsItsLevel(DatabaseChange change, User least) {
    List<User> ranks = List.of(PLAIN, OPERATOR, ADMINISTRATOR);
    List<?> before = everything();

    for (User lower : ranks.subList(0, ranks.indexOf(least))) {
      assertRefused(lower, change, SlurmError.ACCESS_DENIED);
    }
    assertThat(everything()).isEqualTo(before);
    slurmdbd.handle(least, change);
    assertThat(everything()).isNotEqualTo(before);
  }

  @Test
  void aPlainUserFindsNoAssociationToModify() {
    List<?> before = everything();

    assertThat(slurmdbd.handle(PLAIN, new ModifyAssociations(user("user1"), TWO_SHARES)).isEmpty())
        .isTrue();
    assertThat(everything()).isEqualTo(before);
  }

  @Test
  void aPreviewAnswersAsTheChangeDoesAndChangesNothing() {
    DatabaseChange change = addAccounts(TWO_SHARES, "new");
    List<?> before = everything();

    ChangedRecords foreseen = slurmdbd.handle(User.ROOT, new DbdRequest.Preview(change));

    assertThat(everything()).isEqualTo(before);
    assertThat(slurmdbd.handle(User.ROOT, change)).isEqualTo(foreseen);
  }

  static Stream<Arguments> changesThatWouldBreakTheDatabase() {
    LimitChange onGpus = new LimitChange(Limit.GRP_TRES, "gres/gpu", LimitChange.Operator.SET, 1);
    QosSettings loop =
        QosSettings.NONE.toBuilder().preempts(ImmutableList.of(NameListEdit.of("high"))).build();
    return Stream.of(
        arguments(modifyLab(set -> set.parent(Optional.of("nowhere"))), DbdErrors.NO_PARENT),
        arguments(modifyLab(set -> set.parent(Optional.of("lab"))), DbdErrors.MOVED_BELOW_ITSELF),
        arguments(
            modifyLab(set -> set.qos(Optional.of(NameListEdit.of("+unknown")))),
            SlurmError.INVALID_QOS),
        arguments(
            modifyLab(set -> set.defaultQos(Optional.of("high"))), DbdErrors.LOSES_DEFAULT_QOS),
        arguments(modifyLab(set -> set.limits(ImmutableList.of(onGpus))), DbdErrors.INVALID_TRES),
        arguments(new ModifyQos(QosQuery.named("high"), loop), DbdErrors.PREEMPTION_LOOP),
        arguments(
            new ModifyUsers(
                user("user1"), UserSettings.NONE.toBuilder().defaultAccount("root").build()),
            DbdErrors.OUTSIDE_DEFAULT_ACCOUNT),
        arguments(new RemoveAssociations(account("lab")), DbdErrors.REMOVES_DEFAULT_ACCOUNT),
        arguments(new RemoveAssociations(account("root")), DbdErrors.REMOVES_ROOT));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("changesThatWouldBreakTheDatabase")
  void evenRootCannotBreakTheDatabase(DatabaseChange change, SlurmError error) {
    List<?> before = everything();

    assertRefused(User.ROOT, change, error);
    assertThat(everything()).isEqualTo(before);
  }

  @Test
  void aRunningJobKeepsItsUserAndItsQosWithoutHistoryOrController() {
    cluster.submit(ControllerFixture.batchJob());
    cluster.controller().stop();

    assertThat(slurmdbd.handle(User.ROOT, new DbdRequest.ListRuns(RunQuery.builder().build())))
        .isEmpty();
    assertRefused(User.ROOT, new RemoveAssociations(user("user1")), DbdErrors.JOBS_ACTIVE);
    assertRefused(User.ROOT, new RemoveQos(QosQuery.named(Qos.NORMAL)), DbdErrors.JOBS_ACTIVE);
  }

  @Test
  void aUserWhoseJobHasEndedCanBeRemoved() {
    cluster.end(cluster.submit(ControllerFixture.batchJob()), ExitStatus.SUCCESS);

    assertThat(slurmdbd.handle(User.ROOT, new RemoveAssociations(user("user1"))).users())
        .extracting(AccountUser::name)
        .containsExactly("user1");
  }

  private void assertRefused(User caller, DatabaseChange change, SlurmError error) {
    assertThatThrownBy(() -> slurmdbd.handle(caller, change))
        .isInstanceOf(SlurmRefusal.class)
        .hasMessage(error.text());
  }

  private List<?> everything() {
    return List.of(
        slurmdbd.handle(PLAIN, new DbdRequest.ListAssociations(AssociationQuery.ALL)),
        slurmdbd.handle(PLAIN, new DbdRequest.ListQos(QosQuery.ALL)));
  }

  private static DatabaseChange addAccounts(AssociationSettings settings, String... names) {
    return new AddAccounts(ImmutableList.copyOf(names), AccountSettings.NONE, settings);
  }

  private static DatabaseChange addUser(String name, AdminLevel level) {
    return new AddUsers(
        ImmutableList.of(name),
        ImmutableList.of("lab", "spare"),
        ImmutableList.of(),
        UserSettings.NONE.toBuilder().adminLevel(Optional.of(level)).build(),
        AssociationSettings.NONE);
  }

  private static DatabaseChange modifyLab(UnaryOperator<AssociationSettingsBuilder> settings) {
    return new ModifyAssociations(
        account("lab"), settings.apply(AssociationSettings.NONE.toBuilder()).build());
  }

  private static AssociationQuery user(String name) {
    return AssociationQuery.ALL.toBuilder()
        .owner(AssociationQuery.Owner.USER)
        .users(ImmutableList.of(name))
        .build();
  }

  private static AssociationQuery account(String name) {
    return AssociationQuery.of(Association.Key.ofAccount(name));
  }
}
