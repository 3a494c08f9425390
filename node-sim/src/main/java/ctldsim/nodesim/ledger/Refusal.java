package ctldsim.nodesim.ledger;

/** One cause for which a request is refused. */
public enum Refusal {
  ARCHITECTURE_MISMATCH,
  TOO_FEW_CPUS,
  TOO_LITTLE_MEMORY,
  TOO_LITTLE_SCRATCH,
  /** A device is unknown, used up, or blocked by another in its conflict domain. */
  NO_DEVICE,
  NO_SLOT,
  OWNER_HOLDS_RESERVATION
}
