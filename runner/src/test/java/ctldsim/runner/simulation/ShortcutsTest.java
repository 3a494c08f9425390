package ctldsim.runner.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import ctldsim.controller.Shortcuts;
import ctldsim.simulation.ClusterSetup;
import ctldsim.simulation.CommandLine;
import ctldsim.simulation.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** Work that the controller leaves out must be work that changes nothing. */
class ShortcutsTest {
  private static final int COMMANDS = 60;

  @Property(tries = 40, seed = "20260101", shrinking = ShrinkingMode.OFF)
  void theJournalIsTheSameWithAndWithoutShortcuts(@ForAll long seed) {
    List<String> inFull = journalOf(seed, Shortcuts.NONE);
    assertThat(inFull).anyMatch(line -> line.contains("is given"));
    for (Shortcuts shortcuts : List.of(Shortcuts.FUTILE_PASSES, Shortcuts.UNSEEN_PLANS)) {
      List<String> shortened = journalOf(seed, shortcuts);
      for (int line = 0; line < Math.min(inFull.size(), shortened.size()); line++) {
        assertThat(shortened.get(line)).as("under %s", shortcuts).isEqualTo(inFull.get(line));
      }
      assertThat(shortened).hasSameSizeAs(inFull);
    }
  }

  private static List<String> journalOf(long seed, Shortcuts shortcuts) {
    Random random = new Random(seed);
    Simulation simulation = new Simulation(cluster(random), notice -> {});
    List<String> journal = new ArrayList<>();
    simulation
        .journal()
        .subscribe(
            entry ->
                journal.add(
                    entry.time() + " " + entry.actor().name() + ": " + entry.event().describe()));
    simulation.take(shortcuts);
    simulation.begin();
    for (int count = 1; count <= COMMANDS; count++) {
      simulation
          .loop()
          .runUntil(simulation.loop().now() + random.nextLong(3) * random.nextLong(200));
      simulation.start(CommandLine.of(command(random, count), "root"));
    }
    simulation.loop().runUntil(simulation.loop().now() + 6 * 3600);
    return journal;
  }

  private static ClusterSetup cluster(Random random) {
    String slurmConf =
        String.join(
            "\n",
            "SelectTypeParameters=" + oneOf(random, "CR_CPU", "CR_Core_Memory", "CR_Core,CR_LLN"),
            "SchedulerParameters="
                + oneOf(
                    random,
                    "bf_window=20",
                    "bf_interval=7,bf_max_job_test=6",
                    "bf_resolution=300",
                    "bf_max_job_user=9"),
            oneOf(
                random,
                "",
                "PriorityWeightJobSize=1000",
                "PreemptType=preempt/partition_prio\nPreemptMode=REQUEUE"),
            "DefMemPerCPU=500\nGresTypes=gpu\nLicenses=solver:2",
            "ResumeProgram=/up\nSuspendProgram=/down\nSuspendTime=200\nSuspendExcNodes=a[1-4]",
            "NodeName=a[1-4] CPUs=4 RealMemory=4000",
            "NodeName=b[1-4] CPUs=8 RealMemory=8000 Gres=gpu:2 State=CLOUD Weight="
                + oneOf(random, "1", "5"),
            "PartitionName=all Nodes=ALL Default=YES OverSubscribe="
                + oneOf(random, "NO", "NO", "FORCE:2"),
            "PartitionName=urgent Nodes=a[3-4],b1 PriorityTier=2");
    Map<String, String> files =
        Map.of(
            "slurm.conf", slurmConf, "gres.conf", "NodeName=b[1-4] Name=gpu File=/dev/nvidia[0-1]");
    return TestSetups.of(files);
  }

  private static String command(Random random, int count) {
    int earlier = 1 + random.nextInt(count);
    return switch (random.nextInt(20)) {
      case 0 -> "scancel " + earlier;
      case 1 ->
          "scontrol update NodeName=a"
              + (1 + random.nextInt(4))
              + " Reason=test State="
              + oneOf(random, "DRAIN", "RESUME");
      case 2 -> "scontrol " + oneOf(random, "hold ", "release ", "requeue ") + earlier;
      default -> submission(random, earlier);
    };
  }

  private static String submission(Random random, int earlier) {
    int minutes = 2 + random.nextInt(30);
    return String.join(
        " ",
        "sbatch -t " + minutes,
        oneOf(
            random,
            "-n1",
            "-c3",
            "-n" + (2 + random.nextInt(24)),
            "-N3 --exclusive",
            "-N2 -n7",
            "--gpus=3",
            "--gres=gpu:1",
            "-w a2"),
        oneOf(
            random,
            "",
            "",
            "",
            "",
            "-p urgent",
            "-p all,urgent",
            "--array=1-4%2",
            "--time-min=2",
            "-L solver",
            "--begin=now+700",
            "-d afterany:" + earlier),
        "--wrap 'sleep " + random.nextInt(minutes * 70) + "'");
  }

  private static String oneOf(Random random, String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
