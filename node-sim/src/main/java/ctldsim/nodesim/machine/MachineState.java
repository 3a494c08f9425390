package ctldsim.nodesim.machine;

/** What a machine really is, whatever the controller believes. All but OFF are paid for. */
public enum MachineState {
  OFF,
  BOOTING,
  UP,
  /** It is on, but answers nothing. */
  HUNG,
  /** Its slurmd is gone, but it still has its name and its place in the pool. */
  STOPPING;

  /** Whether it is on, and not on its way out. A node has at most one such machine. */
  public boolean isLive() {
    return this != OFF && this != STOPPING;
  }
}
