package ctldsim.commands.getopt;

/** What the simulator makes of an option or a field that Slurm has. */
public enum Support {
  MODELLED,
  /** Accepted, and changes nothing that the simulator shows. */
  NO_EFFECT,
  /** Using it is a {@code NotModelledException}. */
  NOT_MODELLED
}
