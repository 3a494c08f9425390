package ctldsim.runner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.ImmutableIntArray;
import ctldsim.common.gres.Holding;
import ctldsim.common.message.NodeShare;
import ctldsim.common.version.SlurmVersion;
import ctldsim.controller.ControllerTables;
import ctldsim.controller.job.Job;
import ctldsim.controller.node.Node;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.Allocation;
import ctldsim.protocol.job.Exclusivity;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.JobStatusBuilder;
import ctldsim.protocol.job.NodeClaim;
import ctldsim.protocol.node.NodeCause;
import ctldsim.protocol.node.NodeFlag;
import ctldsim.runner.scenario.Scenario;
import ctldsim.runner.scenario.play.BoundedSimulation;
import ctldsim.runner.scenario.play.ScenarioRun;
import ctldsim.runner.scenario.play.Verdict;
import ctldsim.runner.scenario.read.HostFiles;
import ctldsim.runner.scenario.read.ScenarioReader;
import ctldsim.simulation.ClusterSetup;
import ctldsim.simulation.ClusterSetupBuilder;
import ctldsim.simulation.CommandLine;
import ctldsim.simulation.invariant.Violation;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** Each test breaks a controller in one way, through its own tables, and names what trips. */
class InvariantsTest {
  private static final String SCENARIO =
      """
      files:
        gres.conf: Name=gpu File=/dev/nvidia[0-1]
        slurm.conf: |
          GresTypes=gpu
          SelectTypeParameters=CR_Core_Memory
          DefMemPerCPU=1000
          ResumeProgram=/up
          SuspendProgram=/down
          SuspendTime=600
          SuspendExcNodes=up[1-2]
          NodeName=up[1-2] CPUs=4 RealMemory=4000 Gres=gpu:2
          NodeName=off1 CPUs=4 RealMemory=4000 Gres=gpu:2 State=CLOUD
          PartitionName=all Nodes=ALL Default=YES
      steps: [advance: 0]
      """;
  private static final ClusterSetup CLUSTER =
      new ScenarioReader(HostFiles.ANYWHERE).read(Path.of("cluster.yaml"), SCENARIO).cluster();

  private BoundedSimulation bounded = begun(CLUSTER);

  private static BoundedSimulation begun(ClusterSetup cluster) {
    BoundedSimulation bounded = new BoundedSimulation(cluster, notice -> {});
    bounded.begin();
    return bounded;
  }

  private Context context() {
    return ControllerTables.of(bounded.simulation()).context();
  }

  private Job submit(String options) {
    long id = context().jobs().nextId();
    bounded.run(CommandLine.of("sbatch " + options + " --wrap 'sleep 9000'", "root"));
    bounded.passUntil(bounded.now() + 5);
    return context().jobs().find(id).orElseThrow();
  }

  private void change(Job job, JobCause cause, UnaryOperator<JobStatusBuilder> edit) {
    context().jobs().change(job, edit.apply(job.status().toBuilder()).build(), cause, "up1");
  }

  /** Starts a new job on a share that no scheduler has chosen. */
  private void grant(NodeShare share) {
    Allocation allocation =
        new Allocation(
            "all",
            ImmutableList.of(share),
            NodeClaim.OWN_CPUS,
            Exclusivity.NO,
            submit("-H").status().requested(),
            Allocation.Source.MAIN_SCHEDULER);
    change(
        submit("--begin=now+1day"),
        JobCause.ALLOCATED,
        job -> job.state(JobState.RUNNING).allocation(allocation));
  }

  private static NodeShare share(String node, int core, long memory, Holding... gres) {
    return new NodeShare(
        node, 1, 1, ImmutableIntArray.of(core), memory, ImmutableList.copyOf(gres));
  }

  private static void assertTrips(String message, Runnable fault) {
    assertThatThrownBy(fault::run).isInstanceOf(Violation.class).hasMessageContaining(message);
  }

  @Test
  void aCoreIsGivenTwice() {
    submit("-w up1");
    assertTrips("jobs 1 and 3 both hold core 0 of up1", () -> grant(share("up1", 0, 1)));
  }

  @Test
  void aComponentRunsWithoutTheOthers() {
    Job leader = submit("--begin=now+1day -n1 : -n1");
    Allocation allocation =
        new Allocation(
            "all",
            ImmutableList.of(share("up1", 0, 1)),
            NodeClaim.OWN_CPUS,
            Exclusivity.NO,
            leader.status().requested(),
            Allocation.Source.BACKFILL);
    change(leader, JobCause.ALLOCATED, job -> job.state(JobState.RUNNING).allocation(allocation));
    assertTrips("job 1 runs, while job 2 is PENDING", () -> bounded.passUntil(bounded.now() + 1));
  }

  @Test
  void aJobIsSuspendedBeforeItStartsOrGainsANode() {
    Job running = submit("-w up1");
    assertTrips("can only lose nodes", () -> change(running, JobCause.SHRUNK, job -> job));
    Job waiting = submit("--begin=now+1day");
    assertTrips(
        "only a job that has started",
        () ->
            change(
                waiting,
                JobCause.SUSPENDED,
                job -> job.state(JobState.SUSPENDED).allocation(running.allocation())));
  }

  @Test
  void twoJobsRunOnOneCoreUnderGangScheduling() {
    String gang =
        SCENARIO.replace("Default=YES", "Default=YES OverSubscribe=FORCE:2\n    PreemptMode=GANG");
    bounded =
        begun(new ScenarioReader(HostFiles.ANYWHERE).read(Path.of("gang.yaml"), gang).cluster());
    submit("-w up1 -c4 --mem=1000");
    Job second = submit("-w up1 -c4 --mem=1000");

    change(second, JobCause.RESUMED_IN_TURN, job -> job.state(JobState.RUNNING));

    assertTrips(
        "jobs 1 and 2 both run on core 0 of up1", () -> bounded.passUntil(bounded.now() + 1));
  }

  @Test
  void aGpuIsGivenTwice() {
    Holding gpu = submit("-w up1 --gres=gpu:1").allocation().shares().get(0).gres().get(0);
    assertTrips("both hold GPU 0 of up1", () -> grant(share("up1", 3, 1, gpu)));
  }

  @Test
  void moreIsGivenThanTheNodeHas() {
    submit("-w up1 --gres=gpu:1");
    assertTrips("hold 4001 MiB of memory on up1", () -> grant(share("up1", 3, 3001)));
    assertTrips(
        "hold 3 gpu on up1", () -> grant(share("up1", 3, 1, new Holding.Count("gpu", null, 2))));
  }

  @Test
  void anExclusiveJobGetsCompany() {
    submit("-w up1 --exclusive");
    assertTrips("both hold the whole of up1", () -> grant(share("up1", 3, 1)));
  }

  @Test
  void aJobRunsWithACountWhichOnlyTheOlderSlurmMayDo() {
    NodeShare counted = share("up1", 0, 1, new Holding.AwaitingDevices("gpu", null, 1));
    assertTrips("runs with a count of gpu on up1", () -> grant(counted));

    bounded = begun(ClusterSetupBuilder.builder(CLUSTER).version(SlurmVersion.V26_05).build());
    grant(counted);
    assertThat(context().jobs().running()).hasSize(1);
  }

  @Test
  void bindingMovesAJob() {
    Job job = submit("-w up1");
    Allocation moved = job.allocation().withShares(List.of(share("up2", 0, 1000)));
    assertTrips(
        "binding never moves a job",
        () -> change(job, JobCause.BOUND, next -> next.allocation(moved)));
  }

  @Test
  void aFinishedJobRunsAgainOrChangesItsEnd() {
    Job job = submit("");
    bounded.run(CommandLine.of("scancel 1", "root"));
    assertTrips(
        "it had ended as CANCELLED",
        () -> change(job, JobCause.EXITED, next -> next.state(JobState.FAILED)));
    assertTrips(
        "it was FAILED",
        () -> change(job, JobCause.ALLOCATED, next -> next.state(JobState.RUNNING)));
  }

  @Test
  void aRequeueIsNotCounted() {
    Job job = submit("");
    assertTrips(
        "restarts went from 0 to 0",
        () -> change(job, JobCause.REQUEUED_BY_REQUEST, next -> next.state(JobState.PENDING)));
  }

  @Test
  void aDrainedNodeGetsAJob() {
    bounded.run(CommandLine.of("scontrol update nodename=up1 state=drain reason=fan", "root"));
    assertTrips("but up1 is IDLE+DRAIN", () -> grant(share("up1", 0, 1)));
  }

  @Test
  void aNodeThatIsUpIsResumed() {
    Node node = context().nodes().get("up1");
    assertTrips(
        "ResumeProgram, but was IDLE",
        () -> context().nodes().change(node, node.status(), NodeCause.RESUME_CALLED));
  }

  @Test
  void aNodeIsRebootedUnderItsJob() {
    submit("-w up1");
    Node node = context().nodes().get("up1");
    assertTrips(
        "RebootProgram, but has the jobs [1]",
        () ->
            context()
                .nodes()
                .change(node, node.status().with(NodeFlag.REBOOT_ISSUED), NodeCause.REBOOT_ISSUED));
  }

  @Test
  void aPendingJobIsPurged() {
    Job job = submit("-H");
    assertTrips("while it is PENDING", () -> context().jobs().forget(job, "too soon"));
  }

  @Test
  void theJournalKnowsAJobThatTheControllerDoesNot() {
    JobStatus stray = submit("-H").status().toBuilder().id(7).build();
    bounded.simulation().journal().record(new JobChanged(JobCause.SUBMITTED, "", null, stray));
    bounded.simulation().reconfigure();
    assertTrips("no longer has job 7 as PENDING", () -> bounded.passUntil(bounded.now() + 1));
  }

  @Test
  void theTimersStopUnderAConfiguringJob() {
    submit("-w off1");
    context().timers().stop();
    bounded.passUntil(bounded.now() + 3600);
    assertTrips("CONFIGURING beyond its timers", bounded::end);
  }

  @Test
  void aNodeIsNotToldOfAJobsEnd() {
    change(submit("-w up1"), JobCause.CANCELLED, next -> next.state(JobState.CANCELLED));
    assertTrips("the ledger of up1 still has job 1", () -> bounded.passUntil(bounded.now() + 1));
  }

  @Test
  void aShareIsNeverGivenBackAndTheVerdictSaysHowToReproduceIt() {
    Scenario scenario =
        new ScenarioReader(HostFiles.ANYWHERE)
            .read(
                Path.of("leak.yaml"),
                """
                files: {slurm.conf: "NodeName=n1 CPUs=2\\nPartitionName=p Nodes=n1 Default=YES"}
                set: {KillWait: 5}
                steps: [{run: sbatch --wrap true}, {advance: 1m}]
                """);
    Verdict verdict =
        new ScenarioRun(scenario)
            .preparing(
                built -> {
                  bounded = built;
                  built.simulation().loop().after(30, this::bookFinishedJob);
                })
            .play();

    assertThat(verdict.outcome().exitStatus()).isEqualTo(4);
    assertThat(verdict.problem().orElseThrow().details())
        .contains(
            "to reproduce it: ctldsim run -v --slurm 26.11 --seed=0 --set KillWait=5 leak.yaml")
        .anyMatch(line -> line.contains("n1 is still booked for job 1"));
  }

  private void bookFinishedJob() {
    Job job = context().jobs().find(1).orElseThrow();
    context()
        .nodes()
        .occupy(
            context().nodes().get("n1"),
            share("n1", 0, 1),
            context().occupationBy(job, NodeClaim.OWN_CPUS));
  }

  @Test
  void aJobStartsInTheBlockOfAnExclusiveJob() {
    String blocks =
        SCENARIO.replace(
            "  slurm.conf: |\n",
            "  topology.conf: BlockName=b1 Nodes=up[1-2]\n  slurm.conf: |\n    TopologyPlugin=topology/block\n");
    bounded =
        begun(
            new ScenarioReader(HostFiles.ANYWHERE).read(Path.of("cluster.yaml"), blocks).cluster());
    submit("-w up1 --exclusive=topo");
    assertTrips("job 3 has up2, which is in a block of job 1", () -> grant(share("up2", 0, 1)));
  }
}
