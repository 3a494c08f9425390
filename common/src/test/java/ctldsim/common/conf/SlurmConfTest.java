package ctldsim.common.conf;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Strings;
import com.google.common.io.Resources;
import ctldsim.common.error.NotModelledException;
import ctldsim.common.error.Notice;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.version.SlurmVersion;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SlurmConfTest {
  @Test
  void readsEveryStyleOfLine() {
    SlurmConf conf =
        Sites.read(
                "\tselecttypeparameters = cr_lln,cr_cpu  # why\r\n#KillWait=5\r\n"
                    + "nodename=Node[2,1] feature=\"ssd,ib\" \\ \r\n Reason=\"fan \\#2\" state=drain")
            .slurm();
    assertThat(conf.text(ConfKey.SELECT_TYPE_PARAMETERS)).contains("CR_CPU,CR_LLN");
    assertThat(conf.isSet(ConfKey.KILL_WAIT)).isFalse();
    assertThat(conf.nodes()).extracting(NodeConf::name).containsExactly("Node1", "Node2");
    NodeConf node = conf.nodes().get(0);
    assertThat(node.features()).containsExactly("ssd", "ib");
    assertThat(node.reason()).isEqualTo("fan #2");
    assertThat(node.state()).isEqualTo(NodeConf.State.DRAIN);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Weight=1 | 1 1:1:1
      CPUs=6 | 6 6:1:1
      Sockets=2 CoresPerSocket=4 ThreadsPerCore=2 | 16 2:4:2
      CPUs=8 ThreadsPerCore=2 | 8 4:1:2
      CPUs=8 Sockets=2 CoresPerSocket=4 ThreadsPerCore=2 | 8 2:4:2
      CPUs=12 Sockets=2 | 2 2:1:1
      CPUs=10 CoresPerSocket=4 | 4 1:4:1
      Boards=2 SocketsPerBoard=2 CoresPerSocket=3 | 12 4:3:1
      """)
  void reconcilesCpuCounts(String keys, String shape) {
    NodeConf node = Sites.read("NodeName=n " + keys).slurm().nodes().get(0);
    assertThat(
            node.cpus()
                + " "
                + node.sockets()
                + ":"
                + node.coresPerSocket()
                + ":"
                + node.threadsPerCore())
        .isEqualTo(shape);
  }

  @Test
  void defaultsAddUpAndReachOnlyLaterLines() {
    SlurmConf conf =
        Sites.read(
                "NodeName=a;NodeName=DEFAULT CPUs=4 Weight=2;NodeName=default Weight=7;NodeName=b;NodeName=c CPUs=8")
            .slurm();
    assertThat(conf.nodes())
        .extracting(node -> node.cpus() + "/" + node.weight())
        .containsExactly("1/1", "4/7", "8/7");
  }

  @Test
  void includesInPlaceAndFindsAbsolutePathsInTheFolder() {
    SiteConfig site =
        Sites.read(
            Sites.files(
                "slurm.conf",
                    "ClusterName=Lab\nKillWait=10\ninclude /etc/slurm/more/%c.conf\nMinJobAge=900",
                "more/lab.conf", "KillWait=45\nMinJobAge=100"));
    assertThat(site.slurm().seconds(ConfKey.KILL_WAIT)).isEqualTo(45);
    assertThat(site.slurm().seconds(ConfKey.MIN_JOB_AGE)).isEqualTo(900);
    assertThat(site.slurm().location(ConfKey.KILL_WAIT).orElseThrow())
        .hasToString("more/lab.conf:1");
    assertThat(site.notices()).extracting(Notice::level).containsExactly(Notice.Level.NOTE);
  }

  @Test
  void nodeSetsAndDownNodes() {
    SlurmConf conf =
        Sites.read(
                """
                PartitionName=p Nodes=both,c
                NodeName=a[9-10] Feature=f
                NodeName=b,c,d
                NodeSet=both Feature=f Nodes=b
                DownNodes=d Reason=fan
                """)
            .slurm();
    assertThat(conf.nodeSets().get("both")).containsExactly("a9", "a10", "b");
    assertThat(conf.partitions().get(0).nodes()).containsExactly("a9", "a10", "b", "c");
    assertThat(conf.partitions().get(0).nodeSets()).containsExactly("both");
    assertThat(conf.nodes().get(4).state()).isEqualTo(NodeConf.State.DOWN);
    assertThat(conf.nodes().get(4).reason()).isEqualTo("fan");
  }

  @Test
  void partitionKeys() {
    List<PartitionConf> partitions =
        Sites.read(
                """
                PartitionName=DEFAULT MaxTime=60 OverSubscribe=FORCE:2 SuspendTime=5
                PartitionName=p Default=YES DefaultTime=61 DefCpuPerGPU=4 DefMemPerCPU=100 Priority=3
                PartitionName=q Default=YES Exclusive=NODE AllowAccounts=Physics SuspendTime=INFINITE
                """)
            .slurm()
            .partitions();
    PartitionConf first = partitions.get(0);
    assertThat(first.isDefault()).isFalse();
    assertThat(first.maxTime()).isEqualTo(3600);
    assertThat(first.defaultTime()).isEmpty();
    assertThat(first.suspendTime()).isEmpty();
    assertThat(first.shareCount()).isEqualTo(2);
    assertThat(first.defCpuPerGpu()).hasValue(4);
    assertThat(first.defaultMemory()).isEqualTo(new MemorySpec(MemorySpec.Per.CPU, 100));
    assertThat(first.priorityTier()).isEqualTo(3);
    PartitionConf second = partitions.get(1);
    assertThat(second.isDefault()).isTrue();
    assertThat(second.overSubscribe()).isEqualTo(PartitionConf.OverSubscribe.EXCLUSIVE);
    assertThat(second.allowAccounts()).containsExactly("physics");
    assertThat(second.suspendTime()).hasValue(SlurmTime.INFINITE);
  }

  @Test
  void scontrolChangesAPartitionByTheSameKeys() {
    SlurmConf conf = Sites.read("NodeName=n[1-2]").slurm();
    PartitionConf partition = PartitionLine.defaults("p");
    assertThat(PartitionLine.apply(partition, "nodes", "all", conf).nodes())
        .containsExactly("n1", "n2");
    assertThatThrownBy(() -> PartitionLine.apply(partition, "AllocNodes", "t", conf))
        .isInstanceOf(NotModelledException.class);
  }

  @Test
  void onePartitionsSuspendTimeTurnsPowerSavingOn() {
    assertThat(
            Sites.read("ResumeProgram=a;SuspendProgram=b;PartitionName=p SuspendTime=5")
                .slurm()
                .savesPower())
        .isTrue();
  }

  @Test
  void durationsAreSecondsWhateverTheirUnit() {
    SlurmConf conf = Sites.read("OverTimeLimit=2;PriorityMaxAge=1-0;KillWait=010").slurm();
    assertThat(conf.seconds(ConfKey.OVER_TIME_LIMIT)).isEqualTo(120);
    assertThat(conf.seconds(ConfKey.PRIORITY_MAX_AGE)).isEqualTo(86_400);
    assertThat(conf.seconds(ConfKey.KILL_WAIT)).isEqualTo(8);
    assertThat(conf.seconds(ConfKey.SUSPEND_TIME)).isEqualTo(SlurmTime.INFINITE);
  }

  @Test
  void overridesReplaceQuietly() {
    SiteConfig site =
        SiteConfig.read(
            Sites.files("slurm.conf", "SchedulerParameters=defer"),
            SlurmVersion.DEFAULT,
            Map.of("schedulerparameters", "BF_Window=5"));

    assertThat(site.slurm().has(ConfWord.DEFER)).isFalse();
    assertThat(site.slurm().number(ConfWord.BF_WINDOW)).isEqualTo(5);
    assertThat(site.startupLog()).noneMatch(line -> line.contains("more than once"));
  }

  /** The recording lacks the lines that depend on where and how Slurm was installed. */
  @Test
  void showsTheDefaultsAsRecordedFromSlurm() throws IOException {
    SlurmConf conf =
        SiteConfig.read(Sites.files("slurm.conf", "NodeName=n1"), SlurmVersion.V26_05, Map.of())
            .slurm();
    List<String> recorded =
        Resources.readLines(Resources.getResource(getClass(), "show-config-26.05.3.txt"), UTF_8);
    assertThat(
            conf.shown().entrySet().stream()
                .map(
                    line ->
                        (Strings.padEnd(line.getKey(), 23, ' ') + " = " + line.getValue()).strip()))
        .containsSubsequence(recorded);
  }

  @Test
  void showsWrittenValuesAsRecordedFromSlurm() {
    assertThat(
            Sites.read(
                    "DefMemPerCPU=100;DefCpuPerGPU=2;DefMemPerGPU=50;OverTimeLimit=UNLIMITED;SlurmctldDebug=4;PriorityType=priority/basic")
                .slurm()
                .shown())
        .containsEntry("DefMemPerCPU", "100")
        .containsEntry("JobDefaults", "DefCpuPerGPU=2,DefMemPerGPU=50")
        .containsEntry("OverTimeLimit", "UNLIMITED")
        .containsEntry("SlurmctldDebug", "verbose")
        .doesNotContainKeys("DefMemPerNode", "PriorityMaxAge");
  }
}
