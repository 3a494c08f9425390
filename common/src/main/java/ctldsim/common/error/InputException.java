package ctldsim.common.error;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The user's input is wrong. */
public final class InputException extends RuntimeException {
  private final @Nullable SourceLocation location;
  private final @Nullable String hint;

  public InputException(String problem) {
    this(null, problem, null);
  }

  public InputException(@Nullable SourceLocation location, String problem) {
    this(location, problem, null);
  }

  public InputException(@Nullable SourceLocation location, String problem, @Nullable String hint) {
    super(problem);
    this.location = location;
    this.hint = hint;
  }

  public String problem() {
    return requireNonNull(getMessage());
  }

  public Optional<SourceLocation> location() {
    return Optional.ofNullable(location);
  }

  /** A cure, such as "did you mean ResumeTimeout?". */
  public Optional<String> hint() {
    return Optional.ofNullable(hint);
  }

  /** This failure, placed at {@code fallback} unless it already knows its place. */
  public InputException at(SourceLocation fallback) {
    return location == null ? new InputException(fallback, problem(), hint) : this;
  }
}
