package ctldsim.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ctldsim.common.error.NotModelledException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SacctmgrTest {
  private final TestCluster cluster =
      new TestCluster(
          """
          AccountingStorageType=accounting_storage/slurmdbd
          AccountingStorageEnforce=associations,limits
          NodeName=n[1-4] CPUs=2 RealMemory=1000
          PartitionName=p Nodes=ALL Default=YES
          """);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "add qos x Flags=Relative",
        "load site.cfg clean",
        "add account x Cluster=other",
        "add cluster other",
        "modify cluster cluster set Features=a",
        "modify cluster cluster set Classification=capability",
        "show assoc WithRawQOSLevel",
        "show assoc DefaultQOS=normal",
        "ping --json",
      })
  void whatIsNotModelledIsNeverIgnored(String request) {
    assertThatThrownBy(() -> cluster.run("sacctmgr -i " + request))
        .isInstanceOf(NotModelledException.class);
  }

  @Test
  void deletedRecordsAreNotKept() {
    cluster.run("sacctmgr -i add account lab");
    cluster.run("sacctmgr -i delete account lab");

    assertThatThrownBy(() -> cluster.run("sacctmgr show assoc WithDeleted"))
        .isInstanceOf(NotModelledException.class);
  }

  @Test
  void helpListsTheCommands() {
    assertThat(cluster.run("sacctmgr help").stdout()).contains("modify, update");
  }

  @ParameterizedTest
  @ValueSource(strings = {"sacct -h", "sacct -X --usage", "sacctmgr -h", "sshare -a --help"})
  void helpMayBeAskedForAnywhere(String command) {
    assertThat(cluster.run(command).stdout()).contains("--noheader");
  }

  @Test
  void aChangeThatNobodyConfirmsIsDiscarded() {
    assertThat(cluster.run("sacctmgr add account lab").stdout()).contains("Changes Discarded");

    assertThat(cluster.run("sacctmgr -nP show account format=account").stdout())
        .isEqualTo("root\n");
  }

  @Test
  void aMovedAccountInheritsFromItsNewParent() {
    cluster.run("sacctmgr -i add account faculty MaxJobs=3");
    cluster.run("sacctmgr -i add account lab");
    cluster.run("sacctmgr -i add user ann Account=lab");

    cluster.run("sacctmgr -i modify account lab set Parent=faculty");

    assertThat(cluster.run("sacctmgr -nP show assoc user=ann format=maxjobs").stdout())
        .isEqualTo("3\n");
    assertThat(cluster.run("sacctmgr -i modify account faculty set Parent=lab").exit())
        .isEqualTo(1);
  }

  @Test
  void deletingAnAccountTakesAllBelowIt() {
    cluster.run("sacctmgr -i add account faculty");
    cluster.run("sacctmgr -i add account lab Parent=faculty");
    cluster.run("sacctmgr -i add user ann Account=lab");

    cluster.run("sacctmgr -i delete account faculty");

    assertThat(cluster.run("sacctmgr -nP show assoc format=account,user").stdout())
        .isEqualTo("root|\nroot|root\n");
    assertThat(cluster.run("sacctmgr -nP show user format=user").stdout()).isEqualTo("root\n");
  }
}
