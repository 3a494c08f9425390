package ctldsim.protocol.reservation;

/** The flags of a reservation, in the order in which scontrol prints them. */
public enum ReservationFlag {
  MAINT,
  /** Its jobs may use other nodes too, and run before and after it. */
  FLEX,
  OVERLAP,
  IGNORE_JOBS,
  HOURLY,
  DAILY,
  WEEKDAY,
  WEEKEND,
  WEEKLY,
  /** Set by the controller: its nodes were named. */
  SPEC_NODES,
  /** Set by the controller: it has all nodes. */
  ALL_NODES,
  /** Its jobs may use any node. */
  ANY_NODES,
  /** It keeps a node that goes out of service. */
  STATIC,
  /** It has all nodes of its partition. */
  PART_NODES,
  /** Its start stays ahead of the present. */
  TIME_FLOAT,
  /** It exchanges a node that gets a job for an idle one. */
  REPLACE,
  REPLACE_DOWN,
  /** It ends once it has had no job for a while. */
  PURGE_COMP,
  /** Its pending jobs run outside it once it is over. */
  NO_HOLD_JOBS_AFTER_END,
  /** It draws in jobs that name no reservation. */
  MAGNETIC,
  USER_DELETE,
  /** Its first start may lie in the past. */
  FORCE_START;

  /** Whether it makes a reservation come again. */
  public boolean isPeriod() {
    return compareTo(HOURLY) >= 0 && compareTo(WEEKLY) <= 0;
  }
}
