package ctldsim.protocol;

/** Asks for the counters that sdiag prints. */
public record ShowStatistics() implements SlurmRequest<ShowStatistics.Counters> {
  /**
   * What has happened {@code since} the last reset, and how many jobs there are now.
   *
   * @param completed those whose script, srun or salloc ended, with any status
   * @param failed those that could not be launched
   */
  public record Counters(
      long since,
      long submitted,
      long started,
      long completed,
      long cancelled,
      long failed,
      long pending,
      long running,
      long backfilled,
      long backfilledComponents,
      long backfilledSinceStart) {}
}
