package ctldsim.protocol.node;

/** The flags beside a node's base state, in the order in which scontrol prints them. */
public enum NodeFlag {
  CLOUD,
  /** Only shown: a job is still leaving the node. */
  COMPLETING,
  DRAIN,
  INVALID_REG,
  FAIL,
  MAINTENANCE,
  /** It is to be powered down once it is idle. */
  POWER_DOWN,
  /** It is to be powered up. */
  POWER_UP,
  POWERED_DOWN,
  RESERVED,
  NOT_RESPONDING,
  /** Only shown: backfill keeps it for a job. */
  PLANNED,
  POWERING_UP,
  POWERING_DOWN
}
