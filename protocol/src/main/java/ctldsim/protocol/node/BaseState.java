package ctldsim.protocol.node;

/** A node's base state. ALLOCATED and MIXED are only how an IDLE node with jobs is shown. */
public enum BaseState {
  UNKNOWN,
  DOWN,
  IDLE,
  ALLOCATED,
  MIXED,
  FUTURE
}
