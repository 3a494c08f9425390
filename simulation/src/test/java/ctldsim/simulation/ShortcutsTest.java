package ctldsim.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableMap;
import ctldsim.common.journal.Entry;
import ctldsim.protocol.Shortcut;
import ctldsim.protocol.Shortcuts;
import ctldsim.protocol.job.JobChanged;
import ctldsim.simulation.CrowdedStory.Feature;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Work that is left out must be work that changes nothing. */
class ShortcutsTest {
  private static final int STEPS = 50;
  private static final int CROWD = 70;
  private static final Feature[] PLAIN = {
    Feature.NONE, Feature.CLOUD, Feature.TREE, Feature.LIMITS
  };

  /** For a longer search, run it with {@code -Dshortcuts.seeds=2000}. */
  static LongStream seeds() {
    return LongStream.rangeClosed(1, Long.getLong("shortcuts.seeds", 20));
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  @ValueSource(
      longs = {
        771, // A cloud node's boot decides whether a job fits a block.
        1100, // An array's own record is forgotten while a task is completing.
        3286, // A period of the priorities passes without jobs.
        5446, // A job's new start time packs the rows otherwise.
      })
  void theJournalIsTheSameWithAndWithoutShortcuts(long seed) {
    assertOneJournal(
        seed,
        shortcuts -> {
          RandomStory story = new RandomStory(seed);
          return journalOf(
              story.cluster(), shortcuts, simulation -> story.playOn(simulation, STEPS));
        });
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void soItIsOnACrowdedCluster(long seed) {
    assertOneJournalInACrowd(seed, inTurn(seed, Feature.values()));
  }

  /** Few stories have a pass in which a job depends on the room that a preemption gives back. */
  @ParameterizedTest(name = "{1}, seed {0}")
  @CsvSource({"144, PREEMPTION", "93, HET_JOBS"})
  void soItIsAfterAPreemptionInThePass(long seed, Feature feature) {
    assertOneJournalInACrowd(seed, feature);
  }

  @Test
  void aJobBehindAPreemptorStartsInTheSamePass() {
    String conf =
        """
        SelectTypeParameters=CR_CPU
        SchedulerParameters=sched_interval=-1,defer
        PreemptType=preempt/partition_prio
        PreemptMode=REQUEUE
        NodeName=n[1-2] CPUs=4
        PartitionName=low Nodes=ALL Default=YES
        PartitionName=high Nodes=n1 PriorityTier=2
        """;
    List<String> journal =
        journalOf(
            TestSetups.of(Map.of("slurm.conf", conf)),
            Shortcuts.UNSEEN_PLANS,
            simulation -> {
              submit(simulation, "-w n1 -n3", "-w n2 -n2");
              simulation.loop().runUntil(simulation.loop().now() + 100);
              submit(simulation, "-p high -n4", "-n2");
            });

    assertThat(timeOf("backfill: job 4 is given n2", journal))
        .isEqualTo(timeOf("backfill: job 1 is requeued", journal));
  }

  /**
   * A wrong plan that was made after a later job's start seldom shows, so this takes more seeds.
   */
  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seedsOfLatePlans")
  void plansThatAJobHasOvertakenComeOutTheSame(long seed) {
    Function<Shortcuts, List<String>> play =
        shortcuts -> {
          CrowdedStory story = new CrowdedStory(seed, inTurn(seed, PLAIN));
          return journalOf(
              story.cluster(), shortcuts, simulation -> story.playOn(simulation, 2 * CROWD));
        };
    List<String> inOrder = play.apply(Shortcuts.UNSEEN_PLANS.without(Shortcut.SKIP_LATE_PLANS));
    List<String> overtaken = play.apply(Shortcuts.UNSEEN_PLANS);

    int first = Arrays.mismatch(inOrder.toArray(), overtaken.toArray());
    assertThat(around(first, overtaken)).isEqualTo(around(first, inOrder));
  }

  static LongStream seedsOfLatePlans() {
    return LongStream.rangeClosed(1, 3 * seeds().count());
  }

  private static void submit(Simulation simulation, String... jobs) {
    for (String options : jobs) {
      simulation.start(CommandLine.of("sbatch -t 60 " + options + " --wrap 'sleep 3000'", "user1"));
    }
  }

  private static String timeOf(String event, List<String> journal) {
    String line = journal.stream().filter(each -> each.contains(event)).findFirst().orElseThrow();
    return line.substring(0, line.indexOf(' '));
  }

  private static void assertOneJournalInACrowd(long seed, Feature feature) {
    assertOneJournal(
        seed,
        shortcuts -> {
          CrowdedStory story = new CrowdedStory(seed, feature);
          return journalOf(
              story.cluster(), shortcuts, simulation -> story.playOn(simulation, CROWD));
        });
  }

  /** Each seed also has its turn at leaving out one shortcut, so that none depends on another. */
  private static void assertOneJournal(long seed, Function<Shortcuts, List<String>> play) {
    List<String> inFull = play.apply(Shortcuts.NONE);
    Shortcut leftOut = inTurn(seed, Shortcut.values());
    ImmutableMap<String, Shortcuts> ways =
        ImmutableMap.of(
            "with plans shown",
            Shortcuts.FUTILE_PASSES,
            "with all shortcuts",
            Shortcuts.UNSEEN_PLANS,
            "without " + leftOut,
            Shortcuts.UNSEEN_PLANS.without(leftOut));

    assertThat(inFull).anyMatch(line -> line.contains("is given"));
    ways.forEach(
        (way, shortcuts) -> {
          List<String> shortened = play.apply(shortcuts);
          int first = Arrays.mismatch(inFull.toArray(), shortened.toArray());
          assertThat(around(first, shortened)).as(way).isEqualTo(around(first, inFull));
        });
  }

  private static <T> T inTurn(long seed, T[] choices) {
    return choices[(int) (seed % choices.length)];
  }

  /** The lines around the first difference, which is -1 if there is none. */
  private static String around(int place, List<String> journal) {
    return place < 0
        ? ""
        : String.join(
            "\n", journal.subList(Math.max(0, place - 2), Math.min(journal.size(), place + 2)));
  }

  private static List<String> journalOf(
      ClusterSetup cluster, Shortcuts shortcuts, Consumer<Simulation> story) {
    Simulation simulation = new Simulation(cluster, notice -> {});
    List<String> journal = new ArrayList<>();
    simulation.journal().subscribe(entry -> journal.add(lineOf(entry)));
    simulation.allow(shortcuts);
    simulation.begin();
    story.accept(simulation);
    simulation.loop().runUntil(simulation.loop().now() + 1800);
    return journal;
  }

  private static String lineOf(Entry entry) {
    String line = entry.time() + " " + entry.actor().name() + ": " + entry.event().describe();
    return entry.event() instanceof JobChanged change
        ? line + " " + change.after().sizing() + " " + change.after().allocation()
        : line;
  }
}
