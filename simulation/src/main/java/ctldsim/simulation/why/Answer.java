package ctldsim.simulation.why;

import com.google.common.collect.ImmutableList;
import ctldsim.common.format.Durations;
import ctldsim.common.kernel.ClockStart;
import java.util.ArrayList;
import java.util.List;

/**
 * What {@code why} says of one job, node or step.
 *
 * @param headline its state, in the words of squeue or sinfo
 * @param sentences what keeps it so and what comes next, with the settings that decide
 * @param causes the events that led here, oldest first
 */
public record Answer(
    String headline, ImmutableList<String> sentences, ImmutableList<Cause> causes) {
  private static final int MOST_CAUSES = 20;

  /** An event of the journal, as a sentence without a full stop. */
  public record Cause(long time, String text) {}

  Answer(String headline, List<String> sentences, List<Cause> causes) {
    this(headline, ImmutableList.copyOf(sentences), ImmutableList.copyOf(causes));
  }

  /**
   * The answer as the command prints it. No sentence is broken, so that one can be searched for.
   */
  public List<String> lines(ClockStart start) {
    List<String> lines = new ArrayList<>(List.of(headline));
    sentences.forEach(sentence -> lines.add("  " + sentence));
    int skipped = Math.max(0, causes.size() - MOST_CAUSES);
    if (!causes.isEmpty()) {
      lines.add(
          skipped == 0
              ? "What led here:"
              : "What led here, after " + Phrases.count(skipped, "earlier event") + ":");
    }
    for (Cause cause : causes.subList(skipped, causes.size())) {
      lines.add("  " + Durations.clock(start, cause.time()) + "  " + cause.text());
    }
    return lines;
  }
}
