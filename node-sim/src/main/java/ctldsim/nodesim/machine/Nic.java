package ctldsim.nodesim.machine;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import ctldsim.common.error.InputException;
import ctldsim.common.error.SourceLocation;

/**
 * A network card.
 *
 * @param rate in Gbit/s
 * @param numa -1 if unknown
 * @param path the PCI components from the root complex down
 * @param verbs whether jobs can open its verbs device
 */
public record Nic(
    String name,
    double rate,
    int numa,
    ImmutableList<String> path,
    boolean verbs,
    SourceLocation location) {
  public static final int UNKNOWN_NUMA = -1;

  /** Refuses what no machine could have, with an {@link InputException}. */
  public Nic {
    if (name.isEmpty() || CharMatcher.anyOf(",: \t").matchesAnyOf(name)) {
      throw new InputException(
          location, "\"" + name + "\" cannot name a NIC", "write it like mlx5_0");
    }
    if (!Double.isFinite(rate) || rate < 0) {
      throw new InputException(location, "the rate of " + name + " must be 0 Gbit/s or more");
    }
    checkNuma(numa, location);
  }

  static void checkNuma(int numa, SourceLocation location) {
    if (numa < UNKNOWN_NUMA) {
      throw new InputException(
          location, numa + " is not a NUMA node", "count from 0, or write -1 for unknown");
    }
  }
}
