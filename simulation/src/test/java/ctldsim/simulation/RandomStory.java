package ctldsim.simulation;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** A small cluster and what is done to it, all drawn from one seed. */
final class RandomStory {
  private static final ImmutableList<String> ACCOUNTS =
      ImmutableList.of(
          "sacctmgr -i add qos low",
          "sacctmgr -i add qos high Priority=10 Preempt=low",
          "sacctmgr -i add account lab QOS=normal,low,high",
          "sacctmgr -i add user user1 Account=lab",
          "sacctmgr -i add user user2 Account=lab");

  private static final String TREE =
      """
      SwitchName=u1 Nodes=a[1-3]
      SwitchName=u2 Nodes=a4,b1
      SwitchName=u3 Nodes=b[2-4]
      SwitchName=half Switches=u[1-2]
      SwitchName=top Switches=half,u3
      """;
  private static final String BLOCKS =
      """
      BlockName=u1 Nodes=a[1-2]
      BlockName=u2 Nodes=a[3-4]
      BlockName=u3 Nodes=b[1-2]
      BlockName=u4 Nodes=b[3-4]
      BlockSizes=2,4
      """;

  private final Random random;
  private final boolean hasDatabase;

  /** The TopologyPlugin, by the seed alone, so that the other draws do not depend on it. */
  private final String topology;

  private int submissions;

  RandomStory(long seed) {
    this.random = new Random(seed);
    this.hasDatabase = random.nextInt(4) > 0;
    this.topology = List.of("flat", "tree", "flat", "block").get((int) (seed % 4));
  }

  ClusterSetup cluster() {
    Map<String, String> files =
        Map.of(
            "slurm.conf",
            settings() + "\n" + nodesAndPartitions(),
            "topology.conf",
            topology.equals("block") ? BLOCKS : TREE,
            "gres.conf",
            "NodeName=a[3-4],b[1-4] Name=gpu File=/dev/nvidia[0-1]" + oneOf("", " Cores=0-1"));
    return TestSetups.of(files);
  }

  private String settings() {
    return String.join(
        "\n",
        "SelectTypeParameters=" + oneOf("CR_CPU", "CR_Core_Memory", "CR_Core,CR_LLN"),
        "SchedulerParameters="
            + oneOf(
                "bf_window=20,default_queue_depth=2",
                "bf_interval=7,bf_max_job_test=6",
                "bf_resolution=300,default_queue_depth=1",
                "bf_max_job_user=9",
                "bf_hetjob_immediate,whole_hetjob",
                "bf_hetjob_prio=max",
                "bf_licenses,bf_allow_magnetic_slot",
                "kill_invalid_depend,assoc_limit_stop"),
        oneOf(
            "",
            "PriorityWeightJobSize=1000",
            "PriorityWeightAge=1000\nPriorityMaxAge=30",
            "PriorityWeightFairshare=1000\nPriorityWeightQOS=500"),
        oneOf(
            "",
            "PreemptType=preempt/partition_prio\nPreemptMode=REQUEUE",
            "PreemptType=preempt/partition_prio\nPreemptMode=SUSPEND,GANG",
            "PreemptMode=GANG\nSchedulerTimeSlice=45",
            hasDatabase ? "PreemptType=preempt/qos\nPreemptMode=SUSPEND,GANG" : "",
            hasDatabase ? "PreemptType=preempt/qos\nPreemptMode=REQUEUE\nPreemptExemptTime=2" : ""),
        hasDatabase
            ? "AccountingStorageType=accounting_storage/slurmdbd\nAccountingStorageEnforce=associations,limits,qos"
            : "",
        "TopologyPlugin=topology/" + topology,
        "ReturnToService=" + random.nextInt(3),
        "RebootProgram=/reboot",
        "SlurmctldParameters=enable_expedited_requeue",
        "DefMemPerCPU=500\nGresTypes=gpu\nLicenses=solver:2",
        "ResumeProgram=/up\nSuspendProgram=/down\nSuspendTime=200\nSuspendExcNodes=a[1-4]");
  }

  private String nodesAndPartitions() {
    return String.join(
        "\n",
        "NodeName=a[1-2] CPUs=4 RealMemory=4000 Features=fast",
        "NodeName=a[3-4] Sockets=2 CoresPerSocket=2 RealMemory=4000 Gres=gpu:2",
        "NodeName=b[1-4] Sockets=4 CoresPerSocket=2 RealMemory=8000 Gres=gpu:2 State=CLOUD Weight="
            + oneOf("1", "5"),
        "PartitionName=all Nodes=ALL Default=YES OverSubscribe=" + oneOf("NO", "NO", "FORCE:2"),
        "PartitionName=urgent Nodes=a[3-4],b1 PriorityTier=2 MaxTime=20");
  }

  /** Makes the accounts and a first job, and then does so many things, with pauses between them. */
  void playOn(Simulation simulation, int steps) {
    for (String command : hasDatabase ? ACCOUNTS : List.<String>of()) {
      simulation.start(CommandLine.of(command, "root"));
    }
    // What follows may close the partition before any job of its own has started.
    simulation.start(CommandLine.of("sbatch -t 5 --wrap 'sleep 100'", "user1"));
    submissions++;
    simulation.loop().runUntil(simulation.loop().now() + 5);
    for (int step = 0; step < steps; step++) {
      simulation
          .loop()
          .runUntil(simulation.loop().now() + random.nextLong(3) * random.nextLong(120));
      int kind = random.nextInt(40);
      if (kind < 22) {
        simulation.start(CommandLine.of(submission(), oneOf("user1", "user2")));
      } else if (kind < 39) {
        simulation.start(CommandLine.of(administration(), "root"));
      } else if (random.nextBoolean()) {
        simulation.machines().stop(List.of(staticNode()));
      } else {
        simulation.machines().start(List.of("a1", "a2", "a3", "a4"));
      }
    }
  }

  private String submission() {
    int minutes = 2 + random.nextInt(30);
    submissions++;
    return String.join(
        " ",
        "sbatch -t " + minutes,
        oneOf(
            "-n1",
            "-c3",
            "-n" + (2 + random.nextInt(24)),
            "-N3 --exclusive",
            "-N2 -n7",
            "-N1-3 -n5",
            "-N2 --contiguous",
            "--gpus=3",
            "--gres=gpu:1",
            "-w a2",
            "-C fast",
            "--mem=3000"),
        oneOf(
            "",
            "",
            "-p urgent",
            "-p all,urgent",
            "--array=1-4%2",
            "--array=1-3",
            "--reservation=" + oneOf("r1", "r1", "r2,r1")),
        hasDatabase ? oneOf("", "-q low", "-q high") : "",
        oneOf(
            "",
            "",
            "",
            "",
            "--time-min=2",
            "-L solver",
            "--requeue=expedite",
            "--begin=now+700",
            "--deadline=now+40minutes",
            "-d " + dependency(),
            "-d " + dependency()),
        topologyOption(),
        oneOf("", "", "", "", "", "", ": -n2", ": -p urgent --gres=gpu:1 : -N2 -t 9"),
        "--wrap 'sleep " + random.nextInt(minutes * 70) + "'");
  }

  private String topologyOption() {
    return switch (topology) {
      case "tree" -> oneOf("", "", "--switches=1@2", "--switches=2");
      case "block" ->
          oneOf("", "", "--exclusive=topo", "--segment=1", "--segment=1 --spread-segments");
      default -> "";
    };
  }

  private String dependency() {
    return oneOf(
        "singleton",
        "after:" + job() + "+3",
        oneOf("afterany:", "afterok:", "aftercorr:") + job(),
        "afterany:" + job() + "_2");
  }

  private String administration() {
    return switch (random.nextInt(16)) {
      case 0 -> "scancel " + job() + oneOf("", "", "_2", "+1");
      case 1 -> "scontrol " + oneOf("hold ", "release ", "requeue ") + job();
      case 2, 3 -> "scontrol update JobId=" + job() + " " + jobChange();
      case 4, 5 -> "scontrol update NodeName=" + staticNode() + " " + nodeChange();
      case 6, 7 -> "scontrol update PartitionName=" + oneOf("all ", "urgent ") + partitionChange();
      case 8 -> reservationCommand();
      case 9 ->
          oneOf(
              "scontrol reconfigure",
              "scontrol reboot " + oneOf("", "ASAP ", "FORCE ") + staticNode(),
              "scontrol update NodeName=b2 State=POWER_UP",
              "scontrol update NodeName=b1 State=POWER_DOWN");
      case 10, 11, 12 -> "scontrol " + oneOf("suspend ", "suspend ", "resume ") + job();
      default -> "sacctmgr -i " + accountingChange();
    };
  }

  private String jobChange() {
    return oneOf(
        "TimeLimit=" + (1 + random.nextInt(40)),
        "Partition=" + oneOf("all", "urgent"),
        "Priority=" + random.nextInt(2000),
        "Name=other",
        "NumNodes=" + (1 + random.nextInt(2)),
        "Nice=50",
        "QOS=high",
        "StartTime=now+300",
        "Dependency=" + dependency());
  }

  private String nodeChange() {
    if (!topology.equals("flat") && random.nextInt(4) == 0) {
      return "Topology=default:" + oneOf("u1", "u2", "u3");
    }
    return oneOf(
        "State=DRAIN Reason=test",
        "State=DOWN Reason=test",
        "State=RESUME",
        "State=RESUME",
        "Weight=" + (1 + random.nextInt(9)),
        "ActiveFeatures=slow AvailableFeatures=slow",
        "AvailableFeatures=fast,slow ActiveFeatures=fast");
  }

  private String partitionChange() {
    return oneOf(
        "State=DOWN",
        "State=UP",
        "State=UP",
        "MaxTime=" + (10 + random.nextInt(30)),
        "MaxNodes=" + (1 + random.nextInt(8)),
        "PriorityTier=" + (1 + random.nextInt(3)),
        "Nodes=a[1-4],b[1-2]",
        "AllowAccounts=" + oneOf("lab", "root"),
        "OverTimeLimit=3");
  }

  private String reservationCommand() {
    String name = " ReservationName=" + oneOf("r1", "r2");
    String create =
        "scontrol create"
            + name
            + " Users=user1 "
            + oneOf(
                "Nodes=a[1-2]",
                "Nodes=a4,b1",
                "NodeCnt=2",
                "Nodes=a3 CoreCnt=2",
                "NodeCnt=1 Licenses=solver")
            + " StartTime=now+"
            + random.nextInt(900)
            + " Duration="
            + (5 + random.nextInt(40))
            + oneOf(
                "",
                " Flags=IGNORE_JOBS",
                " Flags=MAINT",
                " Flags=FLEX",
                " Flags=MAGNETIC",
                " Flags=MAGNETIC,IGNORE_JOBS",
                " Flags=REPLACE",
                " Flags=TIME_FLOAT",
                " Flags=PURGE_COMP,HOURLY");
    return oneOf(
        create,
        create,
        create,
        "scontrol update" + name + " " + oneOf("Duration=15", "Flags=MAGNETIC", "NodeCnt=1"),
        "scontrol delete" + name);
  }

  private String accountingChange() {
    String qos = "modify qos " + oneOf("normal", "low", "high") + " set ";
    return oneOf(
        qos + "Flags=" + oneOf("PartitionTimeLimit", "PartitionMaxNodes", "DenyOnLimit"),
        qos + "MaxJobsPerUser=" + oneOf("1", "3", "-1"),
        qos + "Priority=" + random.nextInt(20),
        "modify qos normal set Preempt=low",
        oneOf(
            "add account new Fairshare=" + oneOf("3", "parent"),
            "modify account lab set Parent=new"),
        "add user "
            + oneOf("user2", "user3")
            + " Account="
            + oneOf("lab", "new")
            + oneOf("", " Partition=all MaxJobs=1"),
        "modify account lab set "
            + oneOf(
                "GrpTRES=cpu=12",
                "GrpTRES=cpu=-1",
                "GrpTRESRunMins=cpu=200",
                "GrpTRESMins=cpu=900"),
        "modify user user1 set " + oneOf("MaxJobs=2", "MaxJobs=-1", "Fairshare=5"));
  }

  /** The id of a job that was probably submitted not long ago. */
  private int job() {
    return Math.max(1, submissions + 4 - random.nextInt(12));
  }

  private String staticNode() {
    return "a" + (1 + random.nextInt(4));
  }

  private String oneOf(String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
