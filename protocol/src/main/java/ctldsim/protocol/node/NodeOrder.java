package ctldsim.protocol.node;

/** What {@code scontrol update State=} and {@code scontrol power} can order for a node. */
public enum NodeOrder {
  RESUME,
  IDLE,
  DOWN,
  DRAIN,
  UNDRAIN,
  FAIL,
  FUTURE,
  NO_RESPOND,
  POWER_UP,
  POWER_UP_FORCE,
  POWER_DOWN,
  POWER_DOWN_ASAP,
  POWER_DOWN_FORCE,
  CANCEL_REBOOT,
  /** This and the following are states that scontrol passes on, and the controller refuses. */
  ALLOCATED,
  MIXED,
  UNKNOWN
}
