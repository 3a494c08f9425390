package ctldsim.controller.rpc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import ctldsim.common.process.User;
import ctldsim.controller.ControllerFixture;
import ctldsim.protocol.ListChange;
import ctldsim.protocol.ListSettings;
import ctldsim.protocol.Reconfigure;
import ctldsim.protocol.SetLogging;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.SlurmRequest;
import ctldsim.protocol.accounting.AccountUser;
import ctldsim.protocol.node.ListNodes;
import ctldsim.protocol.node.NodeView;
import ctldsim.protocol.node.UpdateNodesBuilder;
import ctldsim.protocol.partition.CreatePartition;
import ctldsim.protocol.partition.DeletePartition;
import ctldsim.protocol.partition.ListPartitions;
import ctldsim.protocol.partition.PartitionSetting;
import ctldsim.protocol.partition.PartitionView;
import ctldsim.protocol.partition.UpdatePartition;
import ctldsim.protocol.reservation.CreateReservation;
import ctldsim.protocol.reservation.DeleteReservation;
import ctldsim.protocol.reservation.ListReservations;
import ctldsim.protocol.reservation.ReservationSettings;
import ctldsim.protocol.reservation.ReservationSettingsBuilder;
import ctldsim.protocol.reservation.UpdateReservation;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Who may change and see nodes, partitions, reservations and the configuration. */
class ClusterPermissionsTest {
  private static final User USER = new User("user1", 61_001);
  private static final User OPERATOR = new User("user2", 61_002);
  private static final User ADMINISTRATOR = new User("user3", 61_003);

  private final ControllerFixture cluster =
      new ControllerFixture(
          """
          AccountingStorageType=accounting_storage/slurmdbd
          NodeName=n[1-4] CPUs=1
          PartitionName=open Nodes=n1 Default=YES
          PartitionName=hidden Nodes=n[1-2] Hidden=YES
          PartitionName=closed Nodes=n3 AllowGroups=user9
          """);

  @BeforeEach
  void giveAdminLevelsAndReserve() {
    cluster.enrol(OPERATOR, AccountUser.AdminLevel.OPERATOR);
    cluster.enrol(ADMINISTRATOR, AccountUser.AdminLevel.ADMINISTRATOR);
    cluster.handle(new CreateReservation(reservation("old", "n1")));
  }

  private static ReservationSettings reservation(String name, String nodes) {
    return ReservationSettingsBuilder.builder()
        .name(name)
        .nodes(nodes)
        .users(ImmutableList.of(USER.name()))
        .addedFlags(ImmutableSet.of())
        .removedFlags(ImmutableSet.of())
        .build();
  }

  static List<Arguments> changes() {
    ImmutableList<PartitionSetting> down =
        ImmutableList.of(new PartitionSetting("State", ListChange.REPLACE, "DOWN"));
    return List.of(
        arguments(
            UpdateNodesBuilder.builder().nodes("n1").comment("x").build(), OPERATOR, ADMINISTRATOR),
        arguments(new CreatePartition("new", down), OPERATOR, ADMINISTRATOR),
        arguments(new UpdatePartition("open", down), OPERATOR, ADMINISTRATOR),
        arguments(new DeletePartition("open"), OPERATOR, ADMINISTRATOR),
        arguments(new SetLogging(SetLogging.Target.DEBUG_LEVEL, "debug"), OPERATOR, ADMINISTRATOR),
        arguments(new CreateReservation(reservation("new", "n2")), USER, OPERATOR),
        arguments(new UpdateReservation(reservation("old", "n2")), USER, OPERATOR),
        arguments(new DeleteReservation("old"), USER, OPERATOR));
  }

  @ParameterizedTest
  @MethodSource("changes")
  void aChangeNeedsItsLevel(SlurmRequest<?> change, User tooLow, User highEnough) {
    List<Object> before = allViews();

    assertThatThrownBy(() -> cluster.controller().handle(tooLow, change))
        .isInstanceOf(SlurmRefusal.class)
        .hasMessage(change instanceof SetLogging ? "Permission denied" : "Invalid user id");
    assertThat(allViews()).isEqualTo(before);

    cluster.controller().handle(highEnough, change);
    assertThat(allViews()).isNotEqualTo(before);
  }

  private List<Object> allViews() {
    return List.of(
        cluster.handle(ListNodes.all()),
        cluster.handle(new ListPartitions(true)),
        cluster.handle(new ListReservations()),
        cluster.handle(new ListSettings()));
  }

  @Test
  void onlyAnAdministratorReconfigures() {
    cluster.handle(new DeletePartition("closed"));

    assertThatThrownBy(() -> cluster.controller().handle(OPERATOR, new Reconfigure()))
        .hasMessage("Invalid user id");
    assertThat(partitions(User.ROOT, false)).doesNotContain("closed");

    cluster.controller().handle(ADMINISTRATOR, new Reconfigure());
    assertThat(partitions(User.ROOT, false)).contains("closed");
  }

  @Test
  void aUserSeesHiddenPartitionsAndTheirNodesOnlyOnRequest() {
    assertThat(partitions(USER, false)).containsExactly("open");
    assertThat(nodes(USER, false)).containsExactly("n1", "n4");
    assertThat(partitions(USER, true)).containsExactly("open", "hidden", "closed");
    assertThat(nodes(USER, true)).containsExactly("n1", "n2", "n3", "n4");
  }

  @Test
  void anOperatorSeesThemUnasked() {
    assertThat(partitions(OPERATOR, false)).containsExactly("open", "hidden", "closed");
    assertThat(nodes(OPERATOR, false)).containsExactly("n1", "n2", "n3", "n4");
  }

  private List<String> partitions(User caller, boolean withHidden) {
    return Lists.transform(
        cluster.controller().handle(caller, new ListPartitions(withHidden)), PartitionView::name);
  }

  private List<String> nodes(User caller, boolean withHidden) {
    return Lists.transform(
        cluster.controller().handle(caller, new ListNodes(null, true, withHidden)), NodeView::name);
  }
}
