package ctldsim.protocol.reservation;

/** The flags that are modelled, in the order in which scontrol prints them. */
public enum ReservationFlag {
  MAINT,
  OVERLAP,
  IGNORE_JOBS,
  HOURLY,
  DAILY,
  WEEKLY,
  /** Set by the controller: its nodes were named. */
  SPEC_NODES,
  /** Set by the controller: it has all nodes. */
  ALL_NODES,
  /** It has all nodes of its partition. */
  PART_NODES,
  /** Its pending jobs run outside it once it is over. */
  NO_HOLD_JOBS_AFTER_END
}
