package ctldsim.common.conf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Strings;
import ctldsim.common.error.InputException;
import ctldsim.common.error.Notice;
import ctldsim.common.error.SourceLocation;
import ctldsim.common.version.SlurmVersion;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What Slurm refuses, what it only logs, and what the simulator warns of. */
class MistakesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      ResumeTimout=5 | 1 | _parse_next_key: Parsing error at unrecognized key: ResumeTimout | did you mean ResumeTimeout?
      NodeName=n1 RealMemry=5 | 1 | Parsing error at unrecognized key: RealMemry | did you mean RealMemory?
      PartitionName=p Colour=red | 1 | Parsing error at unrecognized key: Colour |
      NodeName=n1;CPUs=4 | 2 | unrecognized key: CPUs | belongs on a NodeName
      NodeName=n1 RealMemory=8G | 1 | RealMemory value (8G) is not a valid number | RealMemory=8192
      KillWait=70000 | 1 | KillWait value (70000) is greater than 65535 |
      PartitionName=p MaxTime=2h | 1 | Bad value "2h" for MaxTime | 2:00:00
      PartitionName=p Default=maybe | 1 | "maybe" is not a valid option for "Default" | YES or NO
      KillWait=1;Include gone.conf | 2 | "Include" failed in file slurm.conf line 2 | no gone.conf
      Include slurm.conf | 1 | "Include" failed | slurm.conf -> slurm.conf
      Include conf.d/*.conf | 1 | "Include" failed | does not expand
      NodeName=n[1-2];NodeName=n2 | 2 | Duplicated NodeName n2 in the config file | slurm.conf:1
      PartitionName=p;PartitionName=p | 2 | _build_single_partitionline_info: duplicate entry for partition p |
      NodeName=n1;PartitionName=p Nodes=n[1,3] | 2 | invalid node name n3 in partition; Invalid node names in partition p |
      NodeName=n[1-2] State=BROKEN | 1 | Invalid state BROKEN from n[1-2] | CLOUD
      SelectType=select/cons_res | 1 | cannot create select context for select/cons_res | select/cons_tres
      SelectTypeParameters=CR_Cores | 1 | Bad SelectTypeParameter: CR_Cores | CR_CORE
      SelectTypeParameters=CR_LLN | 1 | You need at least |
      PreemptType=preempt/qos | 1 | PreemptType and PreemptMode values incompatible |
      FastSchedule=2 | 1 | The FastSchedule option has been removed | config_overrides
      NodeName=n1 Reason=no fan | 1 | Parse error in file slurm.conf line 1: " fan" | double quotes
      KillWait=5 MinJobAge=5 | 1 | Parse error | a line of its own
      KillWait= | 1 | Parse error | give the key a value
      NodeName=n1;NodeSet=n1 Feature=f | 2 | overlaps with an existing NodeName |
      NodeName=n[1-3] NodeAddr=a[1-2] | 1 | NodeAddr count must equal | 2 for 3 nodes
      GresTypes=shard | 1 | requires that gres/gpu |
      NodeName=n[1-999999999] | 1 | Invalid hostlist | Too many hosts
      NodeName=r[1-2]n[1-40000] | 1 | at most 65536 nodes |
      """)
  void refusesToStart(String text, int line, String problem, String hint) {
    InputException refusal = Sites.refusal(Sites.files("slurm.conf", text.replace(';', '\n')));
    assertThat(refusal.problem()).contains(problem);
    assertThat(refusal.location().orElseThrow().line()).isEqualTo(line);
    assertThat(refusal.hint().orElse("")).contains(Strings.nullToEmpty(hint));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      ResumeProgram=a;SuspendProgram=b | power: automatic power save mode disabled
      ResumeProgram=a;SuspendTime=5 | power: automatic power save mode disabled
      GresTypes=gpu;NodeName=n[1-2] Gres=fpga:2 | error: Invalid GRES configured on node n[1-2]: fpga:2
      killwait=1;KillWait=2 | error: KillWait 1 specified more than once, latest value used
      NodeName=n1 CPUs=10 Sockets=2 | error: NodeNames=n1 CPUs=10 match no Sockets, Sockets*CoresPerSocket or Sockets*CoresPerSocket*ThreadsPerCore. Resetting CPUs.
      PartitionName=p Default=YES;PartitionName=q Default=YES | _parse_part_spec: changing default partition from p to q
      NodeName=n1 | error: read_slurm_conf: default partition not set.
      SuspendExcNodes=zz1 | error: Invalid SuspendExcNodes zz1 some nodes may be ignored.
      SuspendExcParts=zz | error: Invalid SuspendExcPart zz ignored
      FastSchedule=1 | error: Ignoring obsolete FastSchedule=1 option. Please remove from your configuration.
      GetEnvTimeout=2 | error: The option "GetEnvTimeout" is defunct, please remove it from slurm.conf.
      DownNodes=n9 | error: DownNode "n9" does not exist!
      PartitionName=p OverSubscribe=YES:1 | error: Ignoring bad OverSubscribe value: YES:1
      """)
  void startsAndLogs(String text, String line) {
    assertThat(Sites.read(text).startupLog()).contains(line);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      TopologyPlugin=topology/ring | TopologyPlugin=topology/ring is not modelled
      JobSubmitPlugins=pbs | JobSubmitPlugins=pbs is not modelled
      FederationParameters=fed_display | FederationParameters=fed_display is not modelled
      SelectType=select/linear | select/linear is not modelled
      SchedulerParameters=bf_interval=5,bf_continue,bf_busy_nodes | SchedulerParameters=bf_busy_nodes is not modelled
      SchedulerParameters=bf_intreval=5 | did you mean bf_interval?
      SchedulerParameters=kill_invalid_depend | it belongs in DependencyParameters
      NodeName=a TRESWeights=t;NodeName=b TRESWeights=t | TRESWeights is not modelled
      NodeName=a Gres=gpu:1 | GresTypes lacks it
      AccountingStoreFlags=no_stdio | AccountingStoreFlags=no_stdio is not modelled
      AccountingStorageParameters=max_step_records=5 | max_step_records is not modelled
      SuspendTime=10m | as 10 seconds
      PartitionName=DEFAULT SuspendTime=5 | Slurm ignores SuspendTime
      """)
  void warnsOnce(String text, String warning) {
    assertThat(Sites.read(text).notices())
        .singleElement()
        .extracting(Notice::text)
        .asString()
        .contains(warning);
  }

  @Test
  void saysNothingOfHarmlessKeys() {
    SiteConfig site =
        Sites.read(
            "TopologyPlugin=topology/none;InactiveLimit=0;SlurmdPort=7000;PartitionName=p Default=YES AllocNodes=ALL");
    assertThat(site.notices()).isEmpty();
    assertThat(site.startupLog()).noneMatch(line -> line.startsWith("error"));
  }

  @Test
  void takesAnOlderSiteByItsModernMeaning() {
    SiteConfig site =
        Sites.readLeniently(
            Sites.files(
                "slurm.conf",
                """
                ControlMachine=head
                SelectType=select/cons_res
                CacheGroups=0
                SchedulerParameters=kill_invalid_depend
                NodeName=n1 Procs=4
                """,
                "cgroup.conf",
                "TaskAffinity=no"));
    assertThat(site.slurm().text(ConfKey.SLURMCTLD_HOST)).contains("head");
    assertThat(site.slurm().text(ConfKey.SELECT_TYPE)).contains("select/cons_tres");
    assertThat(site.slurm().has(ConfWord.KILL_INVALID_DEPEND)).isTrue();
    assertThat(site.slurm().nodes().get(0).cpus()).isEqualTo(4);
    assertThat(site.outdated().stream().map(old -> old.location() + " " + old.refused()))
        .containsExactlyInAnyOrder(
            "slurm.conf:1 false",
            "slurm.conf:2 true",
            "slurm.conf:3 true",
            "slurm.conf:4 false",
            "slurm.conf:5 false",
            "cgroup.conf:1 true");
  }

  @Test
  void deviceMemoryNeedsItsVersion() {
    ConfigFiles files =
        Sites.files(
            "slurm.conf", "", "cgroup.conf", "ConstrainDevices=yes\nConstrainDeviceMemory=yes");
    assertThat(Sites.read(files).cgroup()).isEqualTo(new CgroupConf(true, true, null));
    assertThatThrownBy(() -> SiteConfig.read(files, SlurmVersion.V26_05, Map.of()))
        .hasMessageContaining("unrecognized key");
    assertThat(SiteConfig.readLeniently(files, SlurmVersion.V26_05, Map.of()).cgroup())
        .isEqualTo(new CgroupConf(true, false, null));
  }

  @Test
  void readsTheFlagsOfGresConf() {
    SiteConfig site =
        Sites.read(
            Sites.files(
                "slurm.conf",
                "",
                "gres.conf",
                "NodeName=a Name=gpu Flags=Explicit,env_uuid,explict"));
    assertThat(site.gres().withFlag(GresFlag.EXPLICIT)).containsExactly("gpu");
    assertThat(site.notices().toString())
        .contains("Flags=env_uuid is not modelled", "did you mean explicit?");
  }

  @Test
  void includesAreBounded() {
    ConfigFiles endless = name -> Optional.of(new ConfigText("Include x" + name, name, 1));
    assertThat(Sites.refusal(endless).hint().orElseThrow()).contains("16 deep");
    ConfigFiles bomb =
        name ->
            Optional.of(
                new ConfigText(
                    name.length() > 20 ? "" : ("Include x" + name + "\n").repeat(9), name, 1));
    assertThat(Sites.refusal(bomb).hint().orElseThrow()).contains("10000 files");
  }

  @Test
  void repetitionIsBounded() {
    assertThatThrownBy(() -> Sites.read("Prolog=/etc/slurm/prolog;".repeat(1000)))
        .hasMessageContaining("longer than 16384");
    assertThatThrownBy(() -> Sites.read("NodeSet=s;".repeat(10_001)))
        .hasMessageContaining("at most 10000 partitions");
  }

  @Test
  void pointsIntoTheScenarioThatHoldsTheText() {
    ConfigFiles embedded =
        name -> Optional.of(new ConfigText("KillWait=5\nColour=red", "story.yaml", 10));
    assertThat(Sites.refusal(embedded).location())
        .contains(new SourceLocation("story.yaml", 11, "Colour=red"));
  }
}
