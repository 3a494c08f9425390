package ctldsim.nodesim.slurmd;

/** The occasions on which slurmd starts, which decide what it does before it registers. */
public enum SlurmdStart {
  /** At a boot or by hand. It registers once the health check has ended. */
  FRESH,
  /** Before the story began, so the health check delays nothing. */
  LONG_AGO,
  /** On the machine of a snapshot, which has registered already. */
  ADOPTED,
  /** By {@code scontrol reconfigure}, which runs no health check. */
  RECONFIGURED
}
