package ctldsim.protocol;

/** Sets the counters of {@link ShowStatistics} back to 0. For administrators. */
public record ResetStatistics() implements SlurmRequest<Done> {}
