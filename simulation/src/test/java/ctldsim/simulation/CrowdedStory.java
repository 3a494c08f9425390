package ctldsim.simulation;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/**
 * A cluster of 140 unlike nodes under a queue that is far too long for it, all drawn from one seed.
 * Its sets of nodes span several words, and its jobs leave many nodes partly free.
 */
final class CrowdedStory {
  private static final String TREE =
      """
      SwitchName=s1 Nodes=c[1-50]
      SwitchName=s2 Nodes=c[51-100]
      SwitchName=s3 Nodes=f[1-20],g[1-20]
      SwitchName=top Switches=s[1-3]
      """;
  private static final String BLOCKS =
      """
      BlockName=b1 Nodes=c[1-25]
      BlockName=b2 Nodes=c[26-50]
      BlockName=b3 Nodes=c[51-75]
      BlockName=b4 Nodes=c[76-100]
      BlockName=b5 Nodes=f[1-20],g[1-20]
      BlockSizes=25,50
      """;

  /** What a story has besides its jobs. */
  enum Feature {
    NONE,
    CLOUD,
    TREE,
    BLOCKS,
    PREEMPTION,
    RESERVATIONS,
    ARRAYS,
    LIMITS,
    SHARED_CPUS,
    SHARING_PARTITIONS,
    RESTRICTED_CORES,
    MCS_LABELS,
    SEVERAL_QOS,
    /** Cloud nodes of several weights, and GPUs that lie beside some of the cores. */
    RANKS,
    SUSPENSION,
    TIME_SLICES,
    GRACE_TIME,
    /** They start, or preempt, in the middle of a pass. */
    HET_JOBS
  }

  private final Random random;
  private final Feature feature;

  CrowdedStory(long seed, Feature feature) {
    this.random = new Random(seed);
    this.feature = feature;
  }

  ClusterSetup cluster() {
    Map<String, String> files = new TreeMap<>();
    files.put("slurm.conf", settings() + "\n" + nodesAndPartitions());
    files.put(
        "gres.conf",
        "NodeName=g[1-20] Name=gpu Type=a100 File=/dev/nvidia[0-3]"
            + (feature == Feature.RESTRICTED_CORES ? " Cores=0-7" : "")
            + (feature == Feature.RANKS ? " Cores=0-3" : ""));
    if (feature == Feature.TREE || feature == Feature.BLOCKS) {
      files.put("topology.conf", feature == Feature.TREE ? TREE : BLOCKS);
    }
    return TestSetups.of(files);
  }

  private String settings() {
    return String.join(
        "\n",
        "SelectTypeParameters=" + oneOf("CR_CPU", "CR_Core_Memory", "CR_CPU_Memory"),
        "SchedulerParameters="
            + oneOf("bf_window=40", "bf_resolution=1", "bf_resolution=300")
            + (feature == Feature.HET_JOBS ? ",bf_hetjob_immediate" : ""),
        "DefMemPerCPU=500\nGresTypes=gpu\nAllowSpecResourcesUsage=YES",
        switch (feature) {
          case CLOUD, RANKS ->
              "ResumeProgram=/up\nSuspendProgram=/down\nSuspendTime=60\nSuspendExcNodes=c[1-100]";
          case TREE -> "TopologyPlugin=topology/tree";
          case BLOCKS -> "TopologyPlugin=topology/block";
          case SEVERAL_QOS ->
              "AccountingStorageType=accounting_storage/slurmdbd\nAccountingStorageEnforce=limits,qos\nPriorityWeightQOS=1000\nPriorityWeightAge=100000";
          case MCS_LABELS -> "MCSPlugin=mcs/label";
          case PREEMPTION, GRACE_TIME, HET_JOBS ->
              "PreemptType=preempt/partition_prio\nPreemptMode=REQUEUE";
          case SUSPENSION -> "PreemptType=preempt/partition_prio\nPreemptMode=SUSPEND,GANG";
          case TIME_SLICES -> "PreemptMode=GANG\nSchedulerTimeSlice=120";
          case LIMITS ->
              "AccountingStorageType=accounting_storage/slurmdbd\nAccountingStorageEnforce=limits";
          default -> "";
        });
  }

  private String nodesAndPartitions() {
    String state = feature == Feature.CLOUD || feature == Feature.RANKS ? " State=CLOUD" : "";
    String forced =
        feature == Feature.SHARING_PARTITIONS || feature == Feature.TIME_SLICES
            ? " OverSubscribe=FORCE:2"
            : "";
    String sharing = feature == Feature.SHARED_CPUS ? " OverSubscribe=YES:2" : forced;
    String restricted = feature == Feature.RESTRICTED_CORES ? " RestrictedCoresPerGPU=1" : "";
    String grace = feature == Feature.GRACE_TIME ? " GraceTime=90" : "";
    return String.join(
        "\n",
        feature == Feature.RANKS
            ? "NodeName=c[1-30,71-100] CPUs=4 RealMemory=4000 Weight=5\nNodeName=c[31-70] CPUs=4 RealMemory=4000"
            : "NodeName=c[1-100] CPUs=4 RealMemory=4000",
        "NodeName=f[1-20] Sockets=2 CoresPerSocket=2 ThreadsPerCore=2 RealMemory=16000" + state,
        "NodeName=g[1-20] CPUs=8 RealMemory=8000 Gres=gpu:a100:4" + state + restricted,
        "PartitionName=all Nodes=ALL Default=YES" + sharing + grace,
        "PartitionName=other Nodes=c[60-100],g[1-10] PriorityTier=" + oneOf("1", "2") + forced);
  }

  /** Submits so many jobs, most of them in bursts. */
  void playOn(Simulation simulation, int jobs) {
    for (String command : preparations()) {
      simulation.start(CommandLine.of(command, "root"));
    }
    simulation.loop().runUntil(simulation.loop().now() + 5);
    for (int submitted = 0; submitted < jobs; ) {
      String job = submission();
      for (int copies = 1 + random.nextInt(4); copies > 0; copies--, submitted++) {
        simulation.start(CommandLine.of(job, "user1"));
      }
      simulation
          .loop()
          .runUntil(simulation.loop().now() + random.nextLong(2) * random.nextLong(70));
    }
  }

  private List<String> preparations() {
    String reserve = "scontrol create Reservation Users=root Duration=10 StartTime=now+";
    return switch (feature) {
      case RESERVATIONS ->
          List.of(reserve + "600 Nodes=c[40-90]", reserve + "1500 Nodes=c[1-9],g1 CoreCnt=10");
      case LIMITS ->
          List.of(
              "sacctmgr -i add account lab GrpTRES=cpu=640",
              "sacctmgr -i add user user1 Account=lab MaxJobs=25");
      case SEVERAL_QOS ->
          List.of(
              "sacctmgr -i add qos high Priority=10 GrpTRES=cpu=200",
              "sacctmgr -i add qos low Priority=2 MaxJobsPerUser=9",
              "sacctmgr -i add account lab",
              "sacctmgr -i add user user1 Account=lab QOS=normal,high,low");
      default -> List.of();
    };
  }

  private String submission() {
    int minutes = 2 + random.nextInt(20);
    return String.join(
        " ",
        "sbatch -t " + minutes,
        oneOf(
            "-n" + (1 + random.nextInt(9)),
            "-n" + (10 + random.nextInt(90)),
            "-n" + (10 + random.nextInt(90)),
            "-n" + (100 + random.nextInt(300)),
            "-n30 -c3",
            "-n40 --mem-per-cpu=1500",
            "-N12 -n30 --mem=2500",
            "-N5-30 -n60",
            "-N20 --exclusive",
            "-N8 --ntasks-per-node=3",
            "-c2 --gres=gpu:" + (1 + random.nextInt(3)),
            "-N6 --gres=gpu:a100:3",
            "-n10 --gpus=22"),
        oneOf("", "", "", "", "-p other", "-p all,other", "--time-min=2", "--exclusive=user"),
        switch (feature) {
          case ARRAYS -> oneOf("", "", "--array=1-3");
          case BLOCKS -> oneOf("", "", "", "", "--exclusive=topo");
          case TREE -> oneOf("", "", "--switches=1@5");
          case RESTRICTED_CORES -> oneOf("", "", "", "--core-spec=1");
          case MCS_LABELS -> oneOf("", "--exclusive=mcs --mcs-label=" + oneOf("red", "blue"));
          case SEVERAL_QOS ->
              oneOf("", "--qos=low,high", "--qos=normal,high", "--qos=high,low --array=1-2");
          case SHARED_CPUS -> oneOf("", "--oversubscribe");
          case HET_JOBS -> oneOf("", "", "", ": -p other -n" + (1 + random.nextInt(60)));
          default -> "";
        },
        "--wrap 'sleep " + random.nextInt(minutes * 63) + "'");
  }

  private String oneOf(String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
