package ctldsim.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import ctldsim.common.journal.Entry;
import ctldsim.protocol.Shortcuts;
import ctldsim.protocol.job.JobChanged;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Work that the controller leaves out must be work that changes nothing. */
class ShortcutsTest {
  private static final int STEPS = 50;

  /** For a longer search, run it with {@code -Dshortcuts.seeds=2000}. */
  static LongStream seeds() {
    return LongStream.rangeClosed(1, Long.getLong("shortcuts.seeds", 20));
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void theJournalIsTheSameWithAndWithoutShortcuts(long seed) {
    List<String> inFull = journalOf(seed, Shortcuts.NONE);
    assertThat(inFull).anyMatch(line -> line.contains("is given"));
    for (Shortcuts shortcuts : List.of(Shortcuts.FUTILE_PASSES, Shortcuts.UNSEEN_PLANS)) {
      List<String> shortened = journalOf(seed, shortcuts);
      int first = Arrays.mismatch(inFull.toArray(), shortened.toArray());
      assertThat(around(first, shortened))
          .as("under %s", shortcuts)
          .isEqualTo(around(first, inFull));
    }
  }

  /** The lines around the first difference, which is -1 if there is none. */
  private static String around(int place, List<String> journal) {
    return place < 0
        ? ""
        : String.join(
            "\n", journal.subList(Math.max(0, place - 2), Math.min(journal.size(), place + 2)));
  }

  private static List<String> journalOf(long seed, Shortcuts shortcuts) {
    RandomStory story = new RandomStory(seed);
    Simulation simulation = new Simulation(story.cluster(), notice -> {});
    List<String> journal = new ArrayList<>();
    simulation.journal().subscribe(entry -> journal.add(lineOf(entry)));
    simulation.allow(shortcuts);
    simulation.begin();
    story.playOn(simulation, STEPS);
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
