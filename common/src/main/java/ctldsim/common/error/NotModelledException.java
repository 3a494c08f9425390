package ctldsim.common.error;

import org.jspecify.annotations.Nullable;

/** The input needs something that Slurm has and the simulator does not. */
public final class NotModelledException extends RuntimeException {
  /** Names the {@code feature} as its user would, such as "sbatch --switches". */
  public NotModelledException(String feature) {
    super(feature + " is not modelled");
  }

  /** The same, with the {@code place} in a user's file that needs it, and a way around it. */
  public NotModelledException(
      @Nullable SourceLocation place, String feature, @Nullable String cure) {
    super(
        (place == null ? "" : place + ": ")
            + feature
            + " is not modelled"
            + (cure == null ? "" : "; " + cure));
  }
}
