package ctldsim.runner.scenario.play;

/** One line of a story as it is told, at a simulated {@code time}. */
public record StoryLine(long time, Kind kind, String text) {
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
