package ctldsim.protocol.node;

import com.google.common.collect.ImmutableList;

/** The flags beside a node's base state, in the order in which scontrol prints them. */
public enum NodeFlag {
  /** Only shown: it is left over in the block of a job with {@code --exclusive=topo}. */
  BLOCKED,
  CLOUD,
  /** Only shown: a job is still leaving the node. */
  COMPLETING,
  DRAIN,
  /** A FUTURE node that a machine under {@code slurmd -F} has taken. */
  DYNAMIC_FUTURE,
  /** It is not in slurm.conf, but was made by {@code scontrol create} or {@code slurmd -Z}. */
  DYNAMIC_NORM,
  INVALID_REG,
  FAIL,
  MAINTENANCE,
  /** It is to be powered down once it is idle. */
  POWER_DOWN,
  /** It is to be powered up. */
  POWER_UP,
  POWERED_DOWN,
  /** It is to be rebooted once it is idle. */
  REBOOT_REQUESTED,
  /** RebootProgram has been called for it, and it has not registered since. */
  REBOOT_ISSUED,
  RESERVED,
  NOT_RESPONDING,
  /** Only shown: backfill keeps it for a job. */
  PLANNED,
  POWERING_UP,
  POWERING_DOWN;

  /**
   * The flags in the order of Slurm's bits, which is how JSON lists them and sinfo sorts by them.
   */
  public static final ImmutableList<NodeFlag> BY_BIT =
      ImmutableList.of(
          RESERVED,
          CLOUD,
          DRAIN,
          COMPLETING,
          NOT_RESPONDING,
          POWERED_DOWN,
          FAIL,
          POWERING_UP,
          MAINTENANCE,
          REBOOT_REQUESTED,
          POWERING_DOWN,
          DYNAMIC_FUTURE,
          REBOOT_ISSUED,
          PLANNED,
          INVALID_REG,
          POWER_DOWN,
          POWER_UP,
          DYNAMIC_NORM,
          BLOCKED);
}
