package ctldsim.protocol;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Slurm refuses a request. This is an ordinary result, which the command prints. */
public final class SlurmRefusal extends RuntimeException {
  private final SlurmError error;
  private final @Nullable String detail;
  private final long cancelledJob;

  public SlurmRefusal(SlurmError error) {
    this(error, null);
  }

  public SlurmRefusal(SlurmError error, @Nullable String detail) {
    this(error, detail, 0);
  }

  private SlurmRefusal(SlurmError error, @Nullable String detail, long cancelledJob) {
    super(error.text(), null, /* enableSuppression= */ false, /* writableStackTrace= */ false);
    this.error = error;
    this.detail = detail;
    this.cancelledJob = cancelledJob;
  }

  /** The same refusal of a heterogeneous job, whose first component had already been accepted. */
  public SlurmRefusal cancelling(long jobId) {
    return new SlurmRefusal(error, detail, jobId);
  }

  /** The job that the refusal has cancelled, or 0. */
  public long cancelledJob() {
    return cancelledJob;
  }

  public SlurmError error() {
    return error;
  }

  /** The line that the command prints before the error itself. */
  public Optional<String> detail() {
    return Optional.ofNullable(detail);
  }
}
