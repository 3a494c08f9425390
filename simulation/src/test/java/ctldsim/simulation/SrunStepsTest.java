package ctldsim.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import com.google.common.primitives.Longs;
import ctldsim.common.gres.Holding;
import ctldsim.common.journal.Event;
import ctldsim.common.message.NodeShare;
import ctldsim.common.process.ExitStatus;
import ctldsim.protocol.step.Step;
import ctldsim.protocol.step.StepEnded;
import ctldsim.protocol.step.StepShare;
import ctldsim.protocol.step.StepStarted;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class SrunStepsTest {
  private static final String CONF =
      """
      GresTypes=gpu,shard
      NodeName=n[1-2] CPUs=4 RealMemory=1000 Gres=gpu:4,shard:8
      PartitionName=main Nodes=n[1-2] Default=YES
      """;

  private final List<Event> events = new ArrayList<>();

  private TestCluster withJob(String options) {
    TestCluster cluster = new TestCluster(CONF, "NodeName=n[1-2] Name=gpu File=/dev/nvidia[0-3]");
    events.clear();
    cluster.simulation.journal().subscribe(entry -> events.add(entry.event()));
    cluster.start("sbatch " + options + " --wrap 'sleep infinity'");
    cluster.advance(3);
    return cluster;
  }

  @Test
  void aDeferredSrunStartsOnceTheStepBeforeItEnds() {
    TestCluster cluster = withJob("--gres=gpu:1");
    cluster.start("srun --jobid=1 sleep 10");
    cluster.start("srun --jobid=1 sleep 10");
    assertThat(cluster.runningSteps()).extracting(Step::fullId).containsExactly("1.batch", "1.0");
    cluster.advance(10);
    assertThat(cluster.runningSteps()).extracting(Step::fullId).containsExactly("1.batch", "1.1");
  }

  @Test
  void anOvercommittedStepIsBoundedByMaxTasksPerNode() {
    assertThat(withJob("").start("srun --jobid=1 -O -n2000000000 true").result().stderr())
        .contains("Task count specification invalid");
  }

  @Test
  void stepsOutliveARestartAndReportTheirEndAfterIt() {
    TestCluster cluster = withJob("-n2");
    cluster.start("srun --jobid=1 --exact -n1 sleep 100");
    cluster.start("srun --jobid=1 --exact -n1 sh -c 'sleep 5; exit 7'");
    cluster.simulation.stopController();
    cluster.advance(20);
    cluster.simulation.startController(/* clean= */ false);
    cluster.advance(10);
    assertThat(cluster.runningSteps()).extracting(Step::fullId).containsExactly("1.batch", "1.0");
    assertThat(cluster.job(1).derivedExit()).isEqualTo(ExitStatus.of(7));
  }

  @Provide
  Arbitrary<List<String>> sruns() {
    return Combinators.combine(
            Arbitraries.of("", "--exact", "--exact", "--overlap", "-c2"),
            Arbitraries.of("-N1 -n1", "-N1 -n2", "-N2", "-n3 -m cyclic", "-n7"),
            Arbitraries.of(
                "", "--gres=none", "--gres=GRES:1", "--gres=GRES:2", "--tres-per-task=gres/GRES=1"),
            Arbitraries.of("", "--mem=300", "--mem-per-cpu=150"),
            Arbitraries.integers().between(1, 9).map(seconds -> "sleep " + seconds))
        .as(
            (how, size, gres, memory, work) ->
                String.join(" ", "srun --jobid=1", how, size, gres, memory, work))
        .list()
        .ofMinSize(3)
        .ofMaxSize(12);
  }

  @Property(tries = 40, seed = "1")
  void stepsNeverHoldMoreThanTheirJobAndNothingRemains(
      @ForAll("sruns") List<String> sruns, @ForAll boolean shards) {
    String gres = shards ? "shard:2" : "gpu:3";
    TestCluster cluster = withJob("-N2 --ntasks-per-node=3 --mem=700 --gres=" + gres);
    for (String srun : sruns) {
      cluster.start(srun.replace("GRES", shards ? "shard" : "gpu"));
      cluster.job(1).allocated().shares().forEach(share -> assertWithin(share, cluster));
      cluster.advance(1);
    }
    cluster.run("scancel 1");
    cluster.advance(60);
    assertThat(cluster.runningSteps()).isEmpty();
    assertThat(Iterables.filter(events, StepEnded.class))
        .hasSameSizeAs(Iterables.filter(events, StepStarted.class));
  }

  private static void assertWithin(NodeShare job, TestCluster cluster) {
    int cpus = 0;
    long memory = 0;
    long[] devices = ((Holding.Devices) job.gres().get(0)).amounts().toArray();
    for (Step step : Iterables.filter(cluster.runningSteps(), Step::holdsResources)) {
      for (StepShare share :
          Iterables.filter(step.shares(), each -> each.node().equals(job.node()))) {
        cpus += share.cpus();
        memory += step.request().resources().memory() == null ? 0 : share.memory();
        for (Holding.Devices held : Iterables.filter(share.gres(), Holding.Devices.class)) {
          held.indices().forEach(index -> devices[index] -= held.amounts().get(index));
        }
      }
    }
    assertThat(cpus).isLessThanOrEqualTo(job.cpus());
    assertThat(memory).isLessThanOrEqualTo(job.memory());
    assertThat(Longs.min(devices)).isNotNegative();
  }
}
