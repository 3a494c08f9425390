package ctldsim.common.error;

/** The input needs something that Slurm has and the simulator does not. */
public final class NotModelledException extends RuntimeException {
  /** Names the {@code feature} as its user would, such as "sbatch --switches". */
  public NotModelledException(String feature) {
    super(feature + " is not modelled");
  }
}
