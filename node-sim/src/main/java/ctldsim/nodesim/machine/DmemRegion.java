package ctldsim.nodesim.machine;

import ctldsim.common.error.InputException;
import ctldsim.common.error.SourceLocation;

/** A region of device memory, as the kernel lists it. */
public record DmemRegion(String name, long bytes, SourceLocation location) {
  /** Refuses what no machine could have, with an {@link InputException}. */
  public DmemRegion {
    if (bytes <= 0) {
      throw new InputException(
          location, "the region " + name + " has no capacity", "write it like 24576M");
    }
  }
}
