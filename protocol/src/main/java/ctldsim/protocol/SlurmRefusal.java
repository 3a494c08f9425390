package ctldsim.protocol;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Slurm refuses a request. This is an ordinary result, which the command prints. */
public final class SlurmRefusal extends RuntimeException {
  private final SlurmError error;
  private final @Nullable String detail;

  public SlurmRefusal(SlurmError error) {
    this(error, null);
  }

  public SlurmRefusal(SlurmError error, @Nullable String detail) {
    super(error.text(), null, /* enableSuppression= */ false, /* writableStackTrace= */ false);
    this.error = error;
    this.detail = detail;
  }

  public SlurmError error() {
    return error;
  }

  /** The line that the command prints before the error itself. */
  public Optional<String> detail() {
    return Optional.ofNullable(detail);
  }
}
