package ctldsim.runner.check;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import ctldsim.runner.cli.Invoked;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each finding on a small cluster, with its line and its proof, and the same cluster cured. */
class FindingsTest {
  private static final String SOUND =
      """
      GresTypes=gpu,shard
      DefMemPerCPU=100
      ResumeProgram=/opt/resume
      SuspendProgram=/opt/suspend
      ResumeFailProgram=/opt/fail
      SuspendTime=600
      ResumeTimeout=600
      NodeName=n[1-2] Sockets=2 CoresPerSocket=2 RealMemory=4000 State=CLOUD Gres=gpu:a100:2
      PartitionName=main Nodes=ALL Default=YES MaxTime=60
      """;
  private static final String FILES = "NodeName=n[1-2] Name=gpu Type=a100 File=/dev/nvidia[0-1]";

  @TempDir Path folder;

  private Checked check(String slurmConf, String gresConf, String... options) throws IOException {
    Files.writeString(folder.resolve("slurm.conf"), slurmConf);
    Files.writeString(folder.resolve("gres.conf"), gresConf);
    Path proofs = folder.resolve("proofs");
    Checked checked =
        Checked.of(
            folder, Stream.concat(Stream.of("--prove", proofs), Arrays.stream(options)).toArray());
    assertThat(checked.stderr()).isEmpty();
    assertThat(checked.status())
        .isEqualTo(
            checked.headings().stream().anyMatch(heading -> heading.startsWith("error")) ? 1 : 0);
    for (var finding : checked.findings()) {
      if (finding.has("proof")) {
        assertThat(Invoked.ctldsim("run", finding.get("proof").asText()).stdout())
            .endsWith("1 passed, 0 failed\n");
      }
    }
    return checked;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      MaxJobCount=9;MinJobAge=9;Nodes=ALL                       | error dynamic-nodes slurm.conf:4 proved
      MaxNodeCount=9;ReturnToService=2;Nodes=ALL | note dynamic-nodes slurm.conf:2
      MaxNodeCount=9;ReturnToService=1;Nodes=ALL | warning dynamic-nodes slurm.conf:3 proved;note dynamic-nodes slurm.conf:2
      MaxNodeCount=9;ReturnToService=2;State=UP  | warning dynamic-nodes slurm.conf:4;note dynamic-nodes slurm.conf:2
      """)
  void aFileWithoutNodesIsCheckedForDynamicOnes(String settings, String headings)
      throws IOException {
    List<String> parts = Splitter.on(';').splitToList(settings);
    String conf =
        "DefMemPerCPU=100\n%s\n%s\nPartitionName=main %s Default=YES MaxTime=60\n"
            .formatted(parts.toArray());

    assertThat(check(conf, "").headings())
        .containsExactlyElementsOf(Splitter.on(';').split(headings));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          RebootProgram=/sbin/reboot;ResumeTimeout=600 |
          RebootProgram=/sbin/reboot                   | warning reboot-cannot-work slurm.conf:4 proved
          RebootProgram=reboot;ResumeTimeout=600       | error reboot-cannot-work slurm.conf:4
          RebootProgram=ipmi;ResumeTimeout=600;PowerAction=ipmi Location=slurmctld Program=/ipmi |
          ResumeProgram=wake;PowerAction=wake Location=slurmd Program=/wake | error reboot-cannot-work slurm.conf:4
          NodeFeaturesPlugins=node_features/helpers    | error reboot-cannot-work slurm.conf:4
          HealthCheckProgram=/check                    | warning health-check-idle slurm.conf:4
          HealthCheckInterval=300                      | warning health-check-idle slurm.conf:4
          HealthCheckInterval=300;HealthCheckProgram=/check |
          HealthCheckNodeState=START_ONLY;HealthCheckProgram=/check |
          HealthCheckNodeState=REBOOT_ONLY;HealthCheckProgram=/check | warning health-check-idle slurm.conf:4
          """)
  void rebootsAndHealthChecks(String lines, String finding) throws IOException {
    Files.writeString(folder.resolve("helpers.conf"), "Feature=nps1,nps2 Helper=/helper");
    String conf = "DefMemPerCPU=1\nNodeName=n1\nPartitionName=main Nodes=ALL MaxTime=60\n";
    assertThat(check(conf + lines.replace(';', '\n'), "").headings())
        .isEqualTo(Stream.ofNullable(finding).toList());
  }

  @Test
  void autoDetectOnTheControllerBarsCreatingCloudNodes() throws IOException {
    String conf = SOUND.replaceFirst("NodeName=.*", "MaxNodeCount=9");

    assertThat(check(conf, "AutoDetect=nvml").headings())
        .containsExactly(
            "warning dynamic-nodes slurm.conf:1 proved", "note dynamic-nodes slurm.conf:8");
  }

  @Test
  void aSoundClusterIsOnlyCounted() throws IOException {
    Checked checked = check(SOUND, FILES, "--slurm", "26.05");
    assertThat(checked.headings()).isEmpty();
    assertThat(checked.counts()).isEqualTo("2 8 4 2 1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      SuspendTime=600 | SuspendTime=INFINITE | error power-saving-off slurm.conf:6 proved
      SuspendProgram= | #                    | error power-saving-off slurm.conf:6 proved
      ResumeTimeout=600 | ResumeTimeout=90   | warning resume-timeout-short slurm.conf:7 proved
      ResumeTimeout=600 | #                  | warning resume-timeout-short slurm.conf:3 proved
      MaxTime=60 | MaxTime=60 ResumeTimeout=45 | warning resume-timeout-short slurm.conf:9 proved
      ResumeFailProgram= | #                 | warning no-way-back slurm.conf:3 proved
      ResumeFailProgram= | ReturnToService=1 # | warning no-way-back slurm.conf:5 proved
      ResumeFailProgram= | ReturnToService=2 # |
      Sockets=2 | CPUs=12 Sockets=2          | warning cpus-reset slurm.conf:8 proved
      DefMemPerCPU= | #                      | warning whole-node-memory slurm.conf:9 proved
      DefMemPerCPU= | SelectTypeParameters=CR_Core # |
      DefMemPerCPU | MaxMemPerCPU            |
      DefMemPerCPU | DefMemPerGPU            |
      MaxTime=60 | MaxTime=INFINITE          | warning backfill-blind slurm.conf:9 proved
      MaxTime=60 | DefaultTime=60            |
      MaxTime=60 | MaxTime=1-0               |
      MaxTime=60 | MaxTime=7-0               | note backfill-blind slurm.conf:9 proved
      MaxTime=60 | MaxTime=7-0 DefaultTime=60 |
      DefMemPerCPU=100 | MaxMemPerNode=4000  | warning whole-node-memory slurm.conf:9 proved
      DefMemPerCPU=100 | MaxMemPerNode=2000  |
      DefMemPerCPU=100 | DefMemPerNode=UNLIMITED | warning whole-node-memory slurm.conf:9 proved
      Gres=gpu:a100:2 | Weight=2             | warning gres-mismatch slurm.conf:8 proved
      GresTypes=gpu,shard | GresTypes=nic    | warning gres-mismatch slurm.conf:8 proved
      a100:2 | a100:4                        | error gres-mismatch slurm.conf:8 proved
      a100:2 | h100:2                        | error gres-mismatch slurm.conf:8 proved
      a100:2 | a100:1                        | warning gres-mismatch slurm.conf:8 proved
      SuspendTime=600 | SuspendTime=10m      | warning ignored-setting slurm.conf:6
      RealMemory=4000 | RealMemory=4000 MemSpecLimit=5000 | note ignored-setting slurm.conf:8 proved
      """)
  void oneChangeToSlurmConf(String from, String to, String finding) throws IOException {
    assertThat(check(SOUND.replace(from, to), FILES).headings())
        .isEqualTo(Stream.ofNullable(finding).toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      SelectType=select/cons_res | error outdated slurm.conf:10
      SelectType=select/serial   | error outdated slurm.conf:10
      SchedulerType=sched/wiki2  | error outdated slurm.conf:10
      FastSchedule=2             | error outdated slurm.conf:10
      ControlMachine=head        | note outdated slurm.conf:10
      JobSubmitPlugins=lua       | note not-simulated slurm.conf:10
      SchedulerParameters=bf_windw=60 | warning ignored-setting slurm.conf:10
      JobCompType=jobcomp/filetext | error refused slurm.conf:10
      TaskPlugin=task/afinity    | error refused slurm.conf:10
      MpiDefault=pimx            | error refused slurm.conf:10
      DebugFlags=Backfil         | error refused slurm.conf:10
      JobCompType=jobcomp/ours   | warning unknown-plugin slurm.conf:10
      SchedulerParameters=bf_interval=1m | warning ignored-setting slurm.conf:10
      LaunchParameters=test_exec | note not-simulated slurm.conf:10
      SlurmctldPort=7000         |
      """)
  void oneMoreLine(String line, String finding) throws IOException {
    assertThat(check(SOUND + line, FILES).headings())
        .isEqualTo(Stream.ofNullable(finding).toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      CLOUD   | 26.05 | ''                         | error count-only-gres slurm.conf:8 proved
      CLOUD   | 26.05 | Name=gpu Type=a100 Count=2 | error count-only-gres slurm.conf:8 proved
      CLOUD   | 26.05 | AutoDetect=nvml            | error count-only-gres slurm.conf:8 proved
      CLOUD   | 26.11 | ''                         | note count-only-gres slurm.conf:8 proved
      CLOUD   | 26.11 | AutoDetect=nvml            | note count-only-gres slurm.conf:8 proved
      UNKNOWN | 26.05 | AutoDetect=nvml            |
      UNKNOWN | 26.05 | ''                         | note gres-mismatch slurm.conf:8 proved
      UNKNOWN | 26.05 | Name=gpu Type=a100 Count=2 | warning gres-mismatch slurm.conf:8 proved
      UNKNOWN | 26.05 | Name=gpu Type=a100 File=/dev/nvidia[6-7] Cores=2-3 |
      UNKNOWN | 26.05 | Name=gpu Type=a100 File=/dev/nvidia[0-1] Cores=1-2 | error gres-mismatch gres.conf:1 proved
      UNKNOWN | 26.05 | Name=gpu Type=a100 File=/dev/nvidia[0-1] Cores=4-5 | error gres-mismatch gres.conf:1 proved
      UNKNOWN | 26.05 | Name=gpu Type=a100 File=/dev/nvidia0;Name=gpu Type=a100 | error gres-mismatch slurm.conf:8 proved
      CLOUD   | 26.05 | Name=gpu Type=a100 File=/dev/nvidia[0-1] Cores=4-5 | error gres-mismatch gres.conf:1
      """)
  void gresConf(String state, String version, String gresConf, String finding) throws IOException {
    assertThat(
            check(SOUND.replace("CLOUD", state), gresConf.replace(';', '\n'), "--slurm", version)
                .headings())
        .isEqualTo(Stream.ofNullable(finding).toList());
  }

  @Test
  void theLinesThatCountOnlyGresOffersCureIt() throws IOException {
    String mixed = SOUND.replace("a100:2", "a100:2,gpu:t4:1");
    String fix =
        check(mixed, "AutoDetect=nvml", "--slurm", "26.05").findings().get(0).get("fix").asText();
    String lines = fix.substring(fix.indexOf("NodeName=")).replace(" and ", "\n");
    assertThat(check(mixed, "AutoDetect=nvml\n" + lines, "--slurm", "26.05").headings()).isEmpty();
    assertThat(Invoked.ctldsim("run", folder.resolve("proofs")).status()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      DefMemPerCPU=100 | DefMemPerNode=0 | Name=gpu Type=a100 File=/dev/nvidia[0-1] | DefMemPerCPU=1000 in place of DefMemPerNode
      MaxTime=60 | ;SchedulerParameters=bf_window=90 | Name=gpu Type=a100 File=/dev/nvidia[0-1] | such as DefaultTime=90
      SuspendTime=600 | NodeName=login | Name=gpu Type=a100 File=/dev/nvidia[0-1] | SuspendExcNodes=login
      GresTypes=gpu,shard | GresTypes=nic | '' | Add gpu to GresTypes, and give gres.conf a File=
      CLOUD | CLOUD | NodeName=n[1-2] AutoDetect=nvml | in place of their present lines: NodeName
      CLOUD | CLOUD | Name=gpu Type=a100 Count=2 | in place of their present lines: NodeName
      """)
  void aFixAllowsForTheRestOfTheFiles(String from, String to, String gresConf, String fix)
      throws IOException {
    Checked checked =
        check(SOUND.replace(from, to.replace(';', '\n')), gresConf, "--slurm", "26.05");
    assertThat(checked.findings().get(0).get("fix").asText()).contains(fix);
  }

  @Test
  void shardsOnCountOnlyGpusStopTheOlderController() throws IOException {
    Checked checked = check(SOUND.replace("a100:2", "a100:2,shard:8"), "", "--slurm", "26.05");
    assertThat(checked.headings()).containsExactly("error count-only-gres slurm.conf:8");
    assertThat(checked.findings().get(0).get("message").asText())
        .contains("slurmctld does not start");
  }

  @Test
  void staticNodesArePoweredDownBeforeTheyFailToBoot() throws IOException {
    assertThat(
            check(SOUND.replace("CLOUD", "UNKNOWN").replaceAll("Resume(Fail|Time)", "#"), FILES)
                .headings())
        .containsExactly(
            "warning resume-timeout-short slurm.conf:3 proved",
            "warning no-way-back slurm.conf:3 proved");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "UNKNOWN | SuspendExcNodes=n[1-2] | 0",
        "UNKNOWN | SuspendExcParts=main | 0",
        "UNKNOWN | SuspendExcNodes=n[1-2]:1 | 2",
        "CLOUD | SuspendExcParts=main | 2"
      })
  void staticNodesThatAreKeptUpNeverFailToBoot(String state, String exclusion, int findings)
      throws IOException {
    assertThat(
            check(
                    SOUND.replace("CLOUD", state).replaceAll("Resume(Fail|Time)", "#") + exclusion,
                    FILES)
                .headings())
        .hasSize(findings);
  }

  @Test
  void aBootThatNeverTimesOutNeedsNoWayBack() throws IOException {
    assertThat(
            check(
                    SOUND.replace("ResumeFail", "#").replace("Timeout=600", "Timeout=INFINITE"),
                    FILES)
                .headings())
        .isEmpty();
  }

  @Test
  void aStoryThatWouldWaitForEverCostsOnlyItsProof() throws IOException {
    Files.writeString(
        folder.resolve("slurm.conf"),
        SOUND.replace("CLOUD", "UNKNOWN").replace("ResumeFail", "#") + "SuspendTimeout=INFINITE");
    Files.writeString(folder.resolve("gres.conf"), FILES);
    Checked checked = Checked.of(folder, "--prove", folder.resolve("proofs"));
    assertThat(checked.headings()).containsExactly("warning no-way-back slurm.conf:3");
    assertThat(checked.stderr()).contains("no-way-back has no proof");
  }

  @Test
  void aRecordForAllNodesIsNoFaultOfThoseWithoutGpus() throws IOException {
    assertThat(
            check(
                    SOUND + "NodeName=cpu1 CPUs=4 RealMemory=4000",
                    FILES.replace("NodeName=n[1-2] ", ""))
                .headings())
        .isEmpty();
  }

  @Test
  void aSuspendTimeWithoutProgramsDoesNothing() throws IOException {
    assertThat(
            check(SOUND.replace("CLOUD", "UNKNOWN").replace("ResumeProgram", "#"), FILES)
                .headings())
        .containsExactly("warning power-saving-off slurm.conf:6 proved");
  }

  @Test
  void aProofGetsPastThePartitionsDoor() throws IOException {
    String guarded =
        SOUND.replace("MaxTime=60", "AllowAccounts=physics AllowQos=long DisableRootJobs=YES")
            + "FirstJobId=500\nAccountingStorageType=accounting_storage/slurmdbd\nAccountingStorageEnforce=qos\n";
    assertThat(check(guarded, FILES).headings())
        .containsExactly("warning backfill-blind slurm.conf:9 proved");
  }

  @Test
  void aProofCarriesTheOverrides() throws IOException {
    assertThat(check(SOUND, FILES, "--set", "ResumeTimeout=30").headings())
        .containsExactly("warning resume-timeout-short --set ResumeTimeout=30:0 proved");
  }

  @Test
  void aKeyOfALaterSlurmIsAnError() throws IOException {
    Files.writeString(folder.resolve("cgroup.conf"), "ConstrainDeviceMemory=no\n");
    assertThat(check(SOUND, FILES, "--slurm", "26.05").headings())
        .containsExactly("error too-new cgroup.conf:1");
  }

  @Test
  void nodesOutsideTheTopologyAndBlocksThatJobsCannotFillAreFound() throws IOException {
    Files.writeString(
        folder.resolve("topology.conf"),
        "BlockName=b1 Nodes=n[1-2]\nBlockName=b2 Nodes=n3\nBlockName=b3 Nodes=spare\n");
    String conf =
        """
        TopologyPlugin=topology/block
        NodeName=n[1-4],spare
        PartitionName=main Nodes=n[1-4] Default=YES MaxTime=60
        """;

    assertThat(check(conf, "").headings())
        .containsExactly(
            "warning outside-topology slurm.conf:2",
            "warning unusable-block topology.conf:3",
            "note unusable-block topology.conf:2");
  }
}
