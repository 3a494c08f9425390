package ctldsim.runner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.InstanceOfAssertFactories.STRING;

import com.google.common.collect.ImmutableMap;
import ctldsim.common.error.InputException;
import ctldsim.common.journal.Entry;
import ctldsim.common.journal.Event;
import ctldsim.common.kernel.Clock;
import ctldsim.common.message.PowerProgram;
import ctldsim.nodesim.cloud.Bill;
import ctldsim.nodesim.cloud.CostMeter;
import ctldsim.nodesim.cloud.Watchdog;
import ctldsim.nodesim.event.LaunchRefused;
import ctldsim.nodesim.event.MachineChanged;
import ctldsim.nodesim.event.ProgramCalled;
import ctldsim.nodesim.machine.MachineState;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.job.JobStatus;
import ctldsim.runner.scenario.read.ClusterReader;
import ctldsim.runner.scenario.read.HostFiles;
import ctldsim.simulation.ClusterSetup;
import ctldsim.simulation.CommandLine;
import ctldsim.simulation.Overrides;
import ctldsim.simulation.Simulation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Random;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CloudTest {
  private static final String CLUSTER =
      """
      files:
        slurm.conf: |
          ResumeProgram=/resume
          SuspendProgram=/suspend
          ResumeFailProgram=/suspend
          SuspendTime=300
          ResumeTimeout=600
          ResumeRate=0
          ReturnToService=2
          SlurmctldParameters=idle_on_node_suspend
          NodeName=n[1-8] State=CLOUD
          PartitionName=all Nodes=ALL Default=YES
      cloud:
        pools: {zone: {nodes: "n[1-8]", capacity: 8}}
      """;

  @TempDir Path folder;

  private final List<Entry> entries = new ArrayList<>();
  private CostMeter meter;
  private Simulation simulation;

  private ClusterSetup cluster(long seed, String... settings) throws IOException {
    ImmutableMap.Builder<String, String> byKey = ImmutableMap.builder();
    for (String setting : settings) {
      int sign = setting.indexOf('=');
      byKey.put(setting.substring(0, sign), setting.substring(sign + 1));
    }
    return new ClusterReader(HostFiles.ANYWHERE)
        .read(
            Files.writeString(folder.resolve("cluster.yaml"), CLUSTER),
            Overrides.NONE.withSeed(OptionalLong.of(seed)).withSettings(byKey.buildOrThrow()));
  }

  private void begin(long seed, String... settings) throws IOException {
    entries.clear();
    meter = new CostMeter();
    simulation =
        new Simulation(
            cluster(seed, settings),
            notice -> {
              throw new AssertionError(notice.toString());
            });
    simulation.journal().subscribe(entries::add);
    meter.subscribeTo(simulation.journal());
    simulation.begin();
  }

  private void run(String command) {
    simulation.start(new CommandLine(CommandLine.split(command), "root", OptionalLong.empty()));
  }

  private void pass(long seconds) {
    simulation.loop().runUntil(simulation.loop().now() + seconds);
  }

  private List<Long> timesOf(Predicate<Event> wanted) {
    return entries.stream().filter(entry -> wanted.test(entry.event())).map(Entry::time).toList();
  }

  private List<Long> timesOf(PowerProgram program) {
    return timesOf(event -> event instanceof ProgramCalled call && call.program() == program);
  }

  private List<Long> bootTimesOf(String node) {
    List<Long> times = new ArrayList<>();
    long launch = 0;
    for (Entry entry : entries) {
      if (entry.event() instanceof MachineChanged change && change.node().equals(node)) {
        if (change.after() == MachineState.BOOTING) {
          launch = entry.time();
        } else if (change.after() == MachineState.UP) {
          times.add(entry.time() - launch);
        }
      }
    }
    return times;
  }

  private void cycle(String nodes, int times) {
    for (int round = 0; round < times; round++) {
      run("scontrol update NodeName=" + nodes + " State=IDLE");
      run("scontrol power up " + nodes);
      pass(1800);
    }
  }

  @Test
  void theCostOfOneJobIsWhatPencilAndPaperGive() throws IOException {
    begin(
        0, "nodes.boot=100s", "nodes.n1.price=3.6", "nodes.n2.price=7.2", "nodes.n2.shutdown=50s");
    run("sbatch -N2 --wrap 'sleep 1000'");
    pass(1200);

    Bill bill = meter.billAfterWindingDown(simulation.loop(), 86_400);

    // The job is placed at 3 s and ResumeProgram runs at 4 s. The machines are up at 104 s, and the
    // job runs from the check at 120 s to 1120 s. SuspendTime is over at 1420 s. The scans come
    // every 11 s from the one after the job's end, so SuspendProgram runs at 1121 + 28 * 11 s.
    assertThat(timesOf(PowerProgram.RESUME)).containsExactly(Clock.START + 4);
    assertThat(timesOf(PowerProgram.SUSPEND)).containsExactly(Clock.START + 1429);
    assertThat(bill.machineSeconds()).isEqualTo(1425 + 1475);
    assertThat(bill.bootingSeconds()).isEqualTo(2 * 100);
    assertThat(bill.idleSeconds()).isEqualTo(2 * (16 + 309));
    assertThat(bill.cost()).isCloseTo(1425 * 0.001 + 1475 * 0.002, within(1e-9));
    assertThat(bill.boots()).isEqualTo(2);
    assertThat(bill.failedBoots()).isZero();
  }

  @Test
  void aNodesDrawsDependOnTheSeedAndNotOnOtherNodes() throws IOException {
    String boot = "nodes.boot={median: 60s, p95: 3m}";
    begin(1, boot);
    cycle("n3", 6);
    List<Long> alone = bootTimesOf("n3");

    begin(1, boot, "SuspendTime=100", "nodes.reclaim_after={mean: 30d}");
    cycle("n[1-2]", 1);
    cycle("n[1-8]", 6);
    assertThat(bootTimesOf("n3")).hasSize(6).isEqualTo(alone).isNotEqualTo(bootTimesOf("n4"));

    begin(2, boot);
    cycle("n3", 6);
    assertThat(bootTimesOf("n3")).isNotEqualTo(alone);
  }

  @Test
  void bootsFailAsOftenAsTheirChanceSaysAndTakeTheirTime() throws IOException {
    begin(0, "nodes.boot_failure=25%", "nodes.boot={min: 20s, max: 40s}");
    cycle("n[1-8]", 100);

    Bill bill = meter.billAt(simulation.loop().now());
    assertThat(bill.boots()).isEqualTo(800);
    assertThat(bill.failedBoots()).isBetween(160L, 240L);
    assertThat(bootTimesOf("n1")).allMatch(time -> time >= 20 && time <= 40).contains(20L, 40L);
  }

  @ParameterizedTest
  @ValueSource(strings = {"aws-parallelcluster", "google-cluster-toolkit", "azure-cyclecloud"})
  void eachPresetGetsEveryJobThroughABadDayAndThenFallsQuiet(String preset) throws IOException {
    begin(
        3,
        "cloud.preset=" + preset,
        "cloud.pools.zone.capacity={0s: 5, 2h: 0, 3h: 8}",
        "nodes.boot={median: 2m, p95: 8m}",
        "nodes.boot_failure=10%",
        "nodes.shutdown={mean: 1m}",
        "nodes.shutdown_failure=10%",
        "nodes.rejoin_after={mean: 1h}",
        "nodes.reclaim_after={mean: 3h}",
        "nodes.hang_after={mean: 2h}",
        "nodes.hang_for={mean: 5m}");
    Random random = new Random(0);
    for (int job = 0; job < 60; job++) {
      run("sbatch -N" + (1 + random.nextInt(3)) + " --wrap 'sleep " + random.nextInt(1200) + "'");
      pass(random.nextInt(900));
    }
    pass(7 * 86_400);

    assertThat(timesOf(event -> event instanceof LaunchRefused)).isNotEmpty();
    assertThat(
            entries.stream()
                .map(Entry::event)
                .filter(JobChanged.class::isInstance)
                .map(event -> ((JobChanged) event).after())
                .filter(status -> status.shownState() == JobState.COMPLETED)
                .map(JobStatus::id)
                .distinct())
        .hasSize(60);
    assertThat(simulation.machines().isIdle()).isTrue();
    assertThat(simulation.loop().nextTime()).isGreaterThan(simulation.loop().now() + 300 * 86_400);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          nodes.bot=1m                      | a machine has no key "bot"
          boot=1m                           | boot is a key of the machines
          cloud.price=1                     | price is a key of the machines
          nodes.n9.boot=1m                  | slurm.conf has no node n9
          nodes.boot={min: 2m, max: 1m}     | min is above max
          nodes.boot={mean: never}          | "never" is not a duration
          nodes.boot_failure=5              | "5" is not a chance
          nodes.boot_failure=NaN            | "NaN" is not a chance
          nodes.price=-1                    | "-1" is not a price
          cloud.launch=some                 | "some" is not a way to launch
          cloud.pools.zome.capacity=1       | the cloud has no pool zome
          cloud.pools.zone.capacity={1m: 1, 60: 2} | the time 60 is given twice
          cloud.watchdog.every=1m           | the cloud has no watchdog
          cloud.watchdog={every: 0, rules: []} | every must be at least 1s
          cloud.pools={a: {nodes: n9, capacity: 1}} | slurm.conf has no node n9
          cloud.pools={a: {nodes: n1, capacity: 1}, b: {nodes: n1, capacity: 1}} | n1 is already in the pool a
          """)
  void aBadSettingIsRefused(String setting, String problem) {
    assertThatThrownBy(() -> cluster(0, setting))
        .isInstanceOf(InputException.class)
        .hasMessage(problem);
  }

  @Test
  void aPresetsWatchdogCanBeRetimed() throws IOException {
    Watchdog watchdog =
        cluster(0, "cloud.preset=aws-parallelcluster", "cloud.watchdog.backoff=1h")
            .cloud()
            .completed()
            .allWatchdogs()
            .get(0);

    assertThat(watchdog.backoff()).isEqualTo(3600);
    assertThat(watchdog.period()).isEqualTo(60);
    assertThat(watchdog.rules()).isNotEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"aws-parallelcluster", "google-cluster-toolkit", "azure-cyclecloud"})
  void theManualNamesEachSettingThatAnExampleLeavesOut(String name) throws IOException {
    String conf = Files.readString(Path.of("../conf", name, "slurm.conf"));
    List<String> leftOut =
        Pattern.compile("(?m)^#   (\\w+)=(?:/.*|.*?(\\w+))$")
            .matcher(conf)
            .results()
            .map(line -> Objects.requireNonNullElse(line.group(2), line.group(1)))
            .toList();

    assertThat(leftOut).isNotEmpty();
    assertThat(Files.readAllLines(Path.of("../docs/cloud.md")))
        .filteredOn(row -> row.startsWith("| Settings left out"))
        .singleElement(STRING)
        .contains(leftOut);
  }

  @ParameterizedTest
  @ValueSource(strings = {"aws-parallelcluster", "google-cluster-toolkit", "azure-cyclecloud"})
  void anExampleClusterRunsAJobAtAPrice(String name) {
    ClusterSetup example =
        new ClusterReader(HostFiles.ANYWHERE)
            .read(Path.of("../conf", name, "cluster.yaml"), Overrides.NONE);
    meter = new CostMeter();
    simulation = new Simulation(example, notice -> {});
    meter.subscribeTo(simulation.journal());
    simulation.begin();
    run("sbatch --wrap 'sleep 3600'");
    pass(86_400);

    Bill bill = meter.billAt(simulation.loop().now());
    assertThat(bill.machineHours()).isBetween(1.0, 1.5);
    assertThat(bill.cost()).isPositive();
  }
}
