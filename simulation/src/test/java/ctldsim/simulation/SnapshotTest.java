package ctldsim.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import ctldsim.common.error.InputException;
import ctldsim.common.error.Notice;
import ctldsim.simulation.invariant.Invariants;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How the files of a snapshot are read, mostly in the layout of Slurm 20.11. */
class SnapshotTest {
  private static final Path PUBLIC =
      Path.of(System.getProperty("state", "../../shared/data/state"));
  private static final String CONF =
      """
      SelectTypeParameters=CR_Core_Memory
      GresTypes=gpu
      ReturnToService=2
      SuspendProgram=/down
      ResumeProgram=/up
      SuspendTime=300
      SuspendTimeout=100
      SuspendExcNodes=n[1-2]
      NodeName=n[1-2] Sockets=1 CoresPerSocket=4 ThreadsPerCore=2 RealMemory=8000 Gres=gpu:k80:2
      NodeName=c1 CPUs=8 RealMemory=8000 State=CLOUD
      PartitionName=main Nodes=n[1-2] Default=YES
      PartitionName=cloud Nodes=c1
      """;
  private static final String JOB =
      """
      JobId=7 JobName=plain
         UserId=ada(1500) GroupId=lab(20) MCS_label=N/A
         Priority=4294901000 Nice=0 Account=(null) QOS=(null)
         JobState=PENDING Reason=Priority Dependency=(null)
         Requeue=1 Restarts=0 BatchFlag=1 Reboot=0 ExitCode=0:0
         RunTime=00:00:00 TimeLimit=01:00:00 TimeMin=N/A
         SubmitTime=2021-03-01T08:00:00 EligibleTime=2021-03-01T08:00:00
         AccrueTime=2021-03-01T08:00:00
         StartTime=Unknown EndTime=Unknown Deadline=N/A
         SuspendTime=None SecsPreSuspend=0 LastSchedEval=2021-03-01T08:30:00
         Partition=main AllocNode:Sid=login:1
         ReqNodeList=(null) ExcNodeList=(null)
         NodeList=(null)
         NumNodes=1 NumCPUs=2 NumTasks=1 CPUs/Task=2 ReqB:S:C:T=0:0:*:*
         TRES=cpu=2,mem=1.50G,node=1,billing=2
         Socks/Node=* NtasksPerN:B:S:C=0:0:*:* CoreSpec=*
         MinCPUsNode=2 MinMemoryNode=1.50G MinTmpDiskNode=0
         Features=(null) DelayBoot=00:00:00
         OverSubscribe=OK Contiguous=0 Licenses=(null) Network=(null)
         Command=/home/ada/job.sh
         WorkDir=/home/ada
         StdErr=/home/ada/slurm-7.out
         StdIn=/dev/null
         StdOut=/home/ada/slurm-7.out
         Power=
         TresPerNode=gpu:k80:1
         NtasksPerTRES:0

      """;
  private static final String RUNNING =
      JOB.replace("PENDING Reason=Priority", "RUNNING Reason=None")
          .replace(
              "StartTime=Unknown EndTime=Unknown",
              "StartTime=2021-03-01T08:30:00 EndTime=2021-03-01T09:30:00")
          .replace(" NodeList=(null)", " NodeList=n1");

  private final Map<String, String> files =
      new HashMap<>(
          Map.of(
              "slurm.conf", CONF,
              "gres.conf", "NodeName=n[1-2] Name=gpu Type=k80 File=/dev/nvidia[0-1]",
              "state/taken", "2021-03-01T09:00:00+0100\n"));
  private final List<Notice> notices = new ArrayList<>();
  private Simulation simulation;
  private Invariants invariants;

  private static String node(String name, String state, String more) {
    return String.join(
        "\n   ",
        "NodeName=" + name + " Arch=x86_64 CoresPerSocket=4 ",
        "CPUAlloc=0 CPUTot=8 CPULoad=0.01",
        "Gres=" + (name.startsWith("n") ? "gpu:k80:2(S:0)" : "(null)"),
        "OS=Linux 3.10 #1 SMP State=odd",
        "RealMemory=8000 AllocMem=0",
        "State=" + state + " ThreadsPerCore=2 Weight=1",
        "AllocTRES=",
        more + "\n\n");
  }

  private void open(String file, String text) {
    files.put("state/" + file, text);
    simulation = new Simulation(TestSetups.of(files).startingAtItsState(), notices::add);
    invariants = new Invariants(simulation);
    simulation.begin();
    advance(0);
  }

  private void advance(long seconds) {
    simulation.loop().runUntil(simulation.loop().now() + seconds);
    invariants.instantEnded();
  }

  private String run(String command) {
    StartedCommand started = simulation.start(CommandLine.of(command, "root"));
    advance(0);
    return started.result().stdout().stripTrailing();
  }

  private List<String> warnings() {
    return notices.stream().map(notice -> notice.location() + ": " + notice.text()).toList();
  }

  private String errorOf(String file, String text) {
    InputException error = catchThrowableOfType(InputException.class, () -> open(file, text));
    return error.location().orElseThrow() + ": " + error.problem();
  }

  @Test
  void aWaitingJobAsksForWhatItShowsAndRunsToItsLimit() {
    open("jobs", JOB);
    assertThat(run("squeue -h -o '%i %u %U %r %m %c %V'"))
        .isEqualTo("7 ada 1500 Priority 1.50G 2 2021-03-01T08:00:00");
    assertThat(run("sbatch --parsable -H --wrap true")).isEqualTo("8");

    advance(60);
    assertThat(run("scontrol -d show job 7"))
        .contains("CPU_IDs=0-1 Mem=1536 GRES=gpu:k80:1(IDX:0)");
    advance(3630);
    assertThat(run("scontrol show job 7")).contains("JobState=TIMEOUT");
    assertThat(notices).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "two words",
        "x NumNodes=9 UserId=bob",
        "a\nb",
        "a\nJobId=9 JobName=b",
        "a\n\nJobId=9 JobName=b\n",
        "α=1 "
      })
  void aNameStaysAName(String name) {
    for (String job : List.of(JOB, JOB.replace("\n   ", " ").replace("\n\n", "\n"))) {
      open("jobs", job.replace("=plain", "=" + name) + job.replace("JobId=7", "JobId=8"));
      assertThat(run("squeue -h -S i -o '%i <%j> %D %u'"))
          .isEqualTo("7 <" + name + "> 1 ada\n8 <plain> 1 ada");
    }
  }

  @Test
  void whiteSpaceThatCopyingHasChangedIsNotMisread() {
    String two = JOB + JOB.replace("JobId=7", "JobId=8");
    for (String saved :
        List.of(
            two.replace("\n", "  \n"),
            two.replace("\n   ", "\n"),
            two.replace("\n   ", "\n\t"),
            two.replace(' ', '\u00a0'),
            two.replace("\n\n", "\n"),
            "$ scontrol show jobs\n" + two + "$ ")) {
      open("jobs", saved);
      assertThat(run("squeue -h -S i -o '%i <%j> <%Z> %b'"))
          .isEqualTo("7 <plain> </home/ada> gpu:k80:1\n8 <plain> </home/ada> gpu:k80:1");
    }
  }

  @Test
  void withoutDetailsARunningJobGetsTheLowestFreeCoresAndDevices() {
    String detailed =
        RUNNING.replace(
            "   MinCPUs", "     Nodes=n1 CPU_IDs=0-1 Mem=1536 GRES=gpu(IDX:0)\n   MinCPUs");
    open("jobs", detailed + RUNNING.replace("JobId=7", "JobId=8"));

    assertThat(run("scontrol -d show job 7"))
        .contains("CPU_IDs=0-1 Mem=1536 GRES=gpu:k80:1(IDX:0)");
    assertThat(run("scontrol -d show job 8"))
        .contains("CPU_IDs=2-3 Mem=1536 GRES=gpu:k80:1(IDX:1)");
    assertThat(simulation.machines().reservations("n1")).hasSize(2);
    run("scontrol reconfigure");
    advance(600);
    assertThat(run("squeue -h -o %T")).isEqualTo("RUNNING\nRUNNING");
  }

  @Test
  void inOldVersionsNotToOversubscribeMeansExclusive() {
    open("jobs", JOB.replace("OverSubscribe=OK", "OverSubscribe=NO"));
    advance(60);

    assertThat(run("squeue -h -o %C")).isEqualTo("8");
  }

  @Test
  void aFailedDependencyStaysFailedWithoutItsJob() {
    open(
        "jobs",
        JOB.replace(
            "Priority Dependency=(null)", "DependencyNeverSatisfied Dependency=afterok:3(failed)"));
    advance(600);

    assertThat(run("squeue -h -o '%r %E'")).isEqualTo("DependencyNeverSatisfied afterok:3(failed)");
  }

  @Test
  void aReasonThatIsNotModelledLastsUntilThePassFindsAnother() {
    open("jobs", JOB.replace("Reason=Priority", "Reason=Cleaning"));
    assertThat(run("squeue -h -o %r")).isEqualTo("Cleaning");
    advance(60);
    assertThat(run("squeue -h -o %T")).isEqualTo("RUNNING");
  }

  @Test
  void aPriorityAboveAllWeightsStays() {
    files.put("slurm.conf", CONF + "PriorityType=priority/multifactor\nPriorityWeightAge=1000\n");
    open(
        "jobs",
        JOB.replace("=4294901000", "=5000").replace("EligibleTime=2021", "EligibleTime=2022"));
    advance(900);

    assertThat(run("squeue -h -o '%Q %r'")).isEqualTo("5000 BeginTime");
  }

  @Test
  void jobsProveTheirAccountsAndGroups() {
    files.put(
        "slurm.conf",
        CONF.replace("Default=YES", "AllowGroups=staff")
            + "AccountingStorageType=accounting_storage/slurmdbd\nAccountingStorageEnforce=qos\n");
    open("jobs", JOB.replace("Account=(null) QOS=(null)", "Account=lab QOS=long"));
    advance(60);

    assertThat(run("squeue -h -o %T")).isEqualTo("RUNNING");
    assertThat(warnings())
        .anyMatch(text -> text.contains("association ada in lab: not in the site's"));
  }

  @ParameterizedTest
  @CsvSource({
    "Partition=main, Partition=gone, no partition gone",
    "NodeList=n1, NodeList=n9, lacks a node",
    "k80:1, k80:3, have no room"
  })
  void aJobThatCannotBeRestoredIsNamed(String field, String changed, String cause) {
    open("jobs", JOB.replace("JobId=7", "JobId=6") + RUNNING.replace(field, changed));

    assertThat(run("squeue -h -o %i")).isEqualTo("6");
    assertThat(warnings())
        .singleElement()
        .asString()
        .startsWith("state/jobs:29: job 7: left out")
        .contains(cause);
  }

  /** Job 7, which ran for ten minutes before it was suspended. */
  private static String suspended() {
    return RUNNING
        .replace("JobState=RUNNING", "JobState=SUSPENDED")
        .replace(
            "SuspendTime=None SecsPreSuspend=0",
            "SuspendTime=2021-03-01T08:40:00 SecsPreSuspend=600");
  }

  @Test
  void aJobThatScontrolSuspendedKeepsItsMemoryAndTheRestOfItsLimit() {
    open("jobs", suspended().replace("Priority=4294901000", "Priority=0"));
    advance(7200);
    assertThat(run("squeue -h -o '%T %M %L %Q'")).isEqualTo("SUSPENDED 10:00 50:00 0");
    assertThat(run("sinfo -h -n n1 -p main -O CPUsState:8,AllocMem")).isEqualTo("0/8/0/8 1536");

    run("scontrol resume 7");
    advance(2990);
    assertThat(run("squeue -h -o '%T %M'")).isEqualTo("RUNNING 59:50");
    advance(60);
    assertThat(run("squeue -h -t all -o %T")).isEqualTo("TIMEOUT");
    assertThat(warnings()).isEmpty();
  }

  @Test
  void aJobThatGangSchedulingSuspendedGetsItsTurn() {
    files.put(
        "slurm.conf",
        CONF.replace("Default=YES", "Default=YES OverSubscribe=FORCE:2") + "PreemptMode=GANG\n");
    String both = suspended() + RUNNING.replace("JobId=7", "JobId=8");
    open("jobs", both.replace("TRES=cpu=2", "TRES=cpu=8"));
    assertThat(run("squeue -h -S i -o %T")).isEqualTo("SUSPENDED\nRUNNING");

    advance(30);
    assertThat(run("squeue -h -S i -o %T")).isEqualTo("RUNNING\nSUSPENDED");
  }

  @Test
  void aCutListOfTasksIsNamed() {
    open(
        "jobs",
        JOB.replace(
            "JobId=7", "JobId=7 ArrayJobId=7 ArrayTaskId=1,3,8-9,1...%2 ArrayTaskThrottle=2"));

    assertThat(run("squeue -h -o %i")).isEqualTo("7_[1,3,8-9%2]");
    assertThat(warnings()).singleElement().asString().contains("SLURM_BITSTR_LEN=0");
  }

  @Test
  void nodesThatAreOutStayOutUntilTheyAreResumed() {
    open(
        "nodes",
        node(
                "n1",
                "DOWN",
                "\n\n   Reason=fan=2 [loud] [bob@2021-02-01T00:00:00]\n   Comment=a State=IDLE")
            + node("n2", "DOWN*+DRAIN", "Reason=Not responding [slurm@2021-02-01T00:00:00]")
            + node("c1", "IDLE+CLOUD+POWER", ""));
    advance(120);
    assertThat(run("sinfo -h -N -o '%N %T %E %u'"))
        .isEqualTo(
            "c1 idle~ none root\nn1 down fan=2 [loud] bob\nn2 drained* Not responding slurm");

    run("scontrol update nodename=n1 state=resume");
    advance(120);
    assertThat(run("sinfo -h -n n1 -p main -o %T")).isEqualTo("idle");
  }

  @Test
  void aSilentNodeGoesDownAndLosesItsJob() {
    files.put("state/jobs", RUNNING);
    open("nodes", node("n1", "MIXED*", "") + node("n2", "IDLE", "") + node("c1", "IDLE~", ""));
    advance(900);

    assertThat(run("sinfo -h -n n1 -p main -o %T")).isEqualTo("down*");
    assertThat(run("squeue -h -o '%T %N'")).isEqualTo("RUNNING n2");
  }

  @Test
  void aBootAndAShutdownGoOnFromWhenTheyBegan() {
    files.put(
        "state/jobs",
        RUNNING
            .replace("RUNNING", "CONFIGURING")
            .replace("T08:30:00 End", "T08:59:40 End")
            .replace("=main", "=cloud")
            .replace("=n1", "=c1")
            .replace("   TresPerNode=gpu:k80:1\n", ""));
    open(
        "nodes",
        node("n1", "IDLE", "")
            + node("n2", "IDLE+POWERING_DOWN", "LastBusyTime=2021-03-01T08:53:30")
            + node("c1", "MIXED#+CLOUD", ""));
    advance(9);
    assertThat(run("sinfo -h -N -o %T")).isEqualTo("mixed#\nidle\nidle%");

    advance(21);
    assertThat(run("sinfo -h -N -o %T")).isEqualTo("mixed\nidle\nidle~");
    assertThat(run("squeue -h -o %T")).isEqualTo("RUNNING");
  }

  @Test
  void dynamicNodesAreDeclaredByTheirRecordsAndKeepTheirJobs() {
    files.put(
        "slurm.conf",
        CONF + "MaxNodeCount=9\nNodeSet=pods Feature=pod\nPartitionName=pool Nodes=pods\n");
    files.put("gres.conf", "NodeName=n[1-2],new1 Name=gpu Type=k80 File=/dev/nvidia[0-1]");
    files.put("state/jobs", RUNNING.replace("=main", "=pool").replace("=n1", "=new1"));
    open(
        "nodes",
        node("new1", "MIXED+DYNAMIC_NORM", "AvailableFeatures=pod\n   ActiveFeatures=pod")
            + node("d1", "IDLE+CLOUD+DYNAMIC_NORM+POWERED_DOWN", "AvailableFeatures=pod"));

    assertThat(run("sinfo -h -N -p pool -o '%N %T %c %m %G'"))
        .isEqualTo("d1 idle~ 8 8000 (null)\nnew1 mixed 8 8000 gpu:k80:2");
    run("sbatch -p pool --exclusive --wrap 'sleep 600'");
    run("scontrol reconfigure");
    advance(120);
    assertThat(run("squeue -h -S i -o '%T %R'")).isEqualTo("RUNNING new1\nRUNNING d1");
  }

  @Test
  void rebootsGoOnToTheirNextStates() {
    files.put("slurm.conf", CONF + "RebootProgram=/reboot\nResumeTimeout=600\n");
    files.put("state/jobs", RUNNING);
    open(
        "nodes",
        node(
                "n1",
                "MIXED+DRAIN+REBOOT_REQUESTED",
                "NextState=RESUME\n   Reason=Reboot ASAP [root@2021-03-01T08:50:00]")
            + node(
                "n2",
                "DOWN+REBOOT_ISSUED",
                "NextState=DOWN\n   Reason=firmware : reboot issued [slurm@2021-03-01T08:59:50]")
            + node("c1", "IDLE~", ""));
    assertThat(run("sinfo -h -N -p main -o %t")).isEqualTo("drng@\nboot^");
    advance(60);
    assertThat(run("sinfo -h -N -p main -o %t")).isEqualTo("drng@\ndown");
    advance(1900);
    assertThat(run("sinfo -h -N -p main -o %t")).isEqualTo("idle\ndown");
    assertThat(notices).isEmpty();
  }

  @Test
  void filesThatDisagreeAreNamed() {
    files.put("state/jobs", "No jobs in the system\n");
    open(
        "nodes",
        node("n1", "MIXED", "").replace("CPUAlloc=0", "CPUAlloc=4")
            + node("d1", "IDLE+DYNAMIC_NORM", ""));

    assertThat(warnings())
        .satisfiesExactly(
            text ->
                assertThat(text)
                    .startsWith("state/nodes:10: node d1: left out")
                    .contains("dynamic"),
            text -> assertThat(text).startsWith("state/nodes: nodes c1, n2: not in this file"),
            text -> assertThat(text).startsWith("state/nodes:1: node n1: more CPUs are allocated"));
  }

  @Test
  void aBadFileGetsItsLineAndItsCause() {
    assertThat(errorOf("jobs", JOB + JOB.substring(0, JOB.indexOf("NumCPUs"))))
        .isEqualTo("state/jobs:42: the file is cut short: its last record ends before StdOut=");
    assertThat(errorOf("jobs", JOB + "JobId=1")).startsWith("state/jobs:29: the file is cut short");
    assertThat(errorOf("jobs", node("n1", "IDLE", "")))
        .isEqualTo(
            "state/jobs:1: this is not the output of scontrol show jobs, but of scontrol show nodes");
    assertThat(errorOf("jobs", "JOBID PARTITION NAME\n7 main plain\n"))
        .contains("no line begins with JobId=");
    assertThat(errorOf("jobs", JOB.replace("SubmitTime=2021-03-01T", "SubmitTime=")))
        .startsWith("state/jobs:7: SubmitTime=08:00:00 is not a moment");
    assertThat(errorOf("taken", "Mon Mar  1 09:00:00 CET 2021"))
        .startsWith("state/taken:1: this is not a moment");
  }

  @Test
  void withoutTakenTheClockStartsAtTheLastKnownMoment() {
    files.remove("state/taken");
    open("jobs", RUNNING.replace("RunTime=00:00:00", "RunTime=00:20:00"));

    assertThat(run("squeue -h -o %M")).isEqualTo("20:00");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          jobs-20.11-cedar-pending; squeue -h -S i -o %i,%r,%C; 2574367,Priority,224 57663829,JobHeldUser,1
          jobs-20.11-mila-gpu-pending; squeue -h -S i -o %i,%b,%m; 1,gpu:titanxp:1,2G 2,gpu:a100:1,40G
          jobs-2024-gpu-multi-node-detail; squeue -h -o %T,%D,%C,%M; RUNNING,8,2048,2-05:32:24
          jobs-2025-one-line-pending; squeue -h -S i -o %j,%u; job1,user1 job1,user2 OOD Code Server,user3
          nodes-20.11-cedar; sinfo -h -p long -n cdr[2-3] -o %w,%f; 114,broadwell
          nodes-20.11-mila-gpu; sinfo -h -p long -n test-node,test-node-2 -o %f; x86_64,turing,48gb
          nodes-22.05-23.02-aws-cloud; sinfo -h -R -o %E,%u; Reboot ASAP : reboot issued,slurm
          partitions-one-line; sinfo -h -p partition2 -o %l,%p; 14-00:00:00,25
          """)
  void publicOutputOfOlderVersionsIsRead(String name, String command, String expected)
      throws IOException {
    assumeTrue(Files.isDirectory(PUBLIC), "the public samples are not here");
    StringBuilder conf =
        new StringBuilder(
            """
            GresTypes=gpu
            NodeName=node[1433-1969] Sockets=2 CoresPerSocket=64 ThreadsPerCore=2 RealMemory=1600000 Gres=gpu:ampere:8
            NodeName=cdr[2-3],test-node,test-node-2,queue1-st-compute-resource-1-[1-2],queue1-st-crt2micro-1
            """);
    for (String partition :
        List.of("cpubackfill", "cpularge_bycore_b4", "long", "learn", "accel")) {
      conf.append("PartitionName=" + partition + " Nodes=ALL\n");
    }
    files.clear();
    files.put("slurm.conf", conf.toString());
    files.put("gres.conf", "NodeName=node[1433-1969] Name=gpu Type=ampere File=/dev/nvidia[0-7]");
    open(name.substring(0, name.indexOf('-')), Files.readString(PUBLIC.resolve(name + ".txt")));

    assertThat(run(command).replace('\n', ' ')).isEqualTo(expected);
  }
}
