package ctldsim.runner.scenario.play;

import ctldsim.common.journal.Entry;
import ctldsim.common.kernel.ClockStart;
import java.util.List;

/** One line of a story as it is told, {@code time} seconds after its start. */
public record StoryLine(long time, Kind kind, String text) {
  /** What the controller logs for an entry of the journal. */
  public static List<StoryLine> ofLog(ClockStart start, Entry entry) {
    return entry.event().logOwner().isPresent()
        ? List.of()
        : entry.event().logLines().stream()
            .map(line -> new StoryLine(start.secondsUntil(entry.time()), Kind.LOG, line))
            .toList();
  }

  /** Who speaks. */
  public enum Kind {
    /** A command as it is typed. */
    COMMAND,
    /** What that command wrote. */
    OUTPUT,
    /** Another step: one that acts when it begins, and one that tests when it holds. */
    STEP,
    NARRATION,
    /** The controller's log. */
    LOG
  }
}
