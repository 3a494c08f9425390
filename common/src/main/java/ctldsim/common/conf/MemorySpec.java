package ctldsim.common.conf;

/** An amount of memory in MiB, and what it is counted by. Zero for a node means all of it. */
public record MemorySpec(Per per, long mebibytes) {
  /** What the amount is multiplied by. */
  public enum Per {
    NODE,
    CPU,
    GPU
  }
}
