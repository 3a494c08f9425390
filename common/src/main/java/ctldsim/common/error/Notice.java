package ctldsim.common.error;

import org.jspecify.annotations.Nullable;

/** Something that the user should know, and that does not stop the run. */
public record Notice(Level level, @Nullable SourceLocation location, String text) {
  /** How much it matters. */
  public enum Level {
    NOTE,
    WARNING
  }

  public static Notice note(String text) {
    return new Notice(Level.NOTE, null, text);
  }

  public static Notice warning(@Nullable SourceLocation location, String text) {
    return new Notice(Level.WARNING, location, text);
  }
}
