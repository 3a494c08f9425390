package ctldsim.controller.slurmdbd;

import ctldsim.protocol.Tres;
import java.util.Arrays;

/** What some running jobs add to their usage in each second: themselves, and their TRES. */
public final class UsageRate {
  /** By the columns of the {@link UsageTable}. */
  private long[] amounts = new long[UsageTable.BUILT_IN_COLUMNS];

  /** The rate of no jobs. */
  public UsageRate() {}

  /** The rate of one job that holds {@code held}. */
  UsageRate(UsageTable table, Tres held) {
    add(UsageTable.WALL, 1);
    add(UsageTable.BILLING, held.billing());
    add(UsageTable.CPU, held.cpus());
    add(UsageTable.MEMORY, held.memory());
    add(UsageTable.NODE, held.nodes());
    held.others().forEach((name, amount) -> add(table.columnOf(name), amount));
  }

  /** Adds {@code other} with a {@code sign} of 1, and subtracts it with -1. */
  public void add(UsageRate other, int sign) {
    for (int column = 0; column < other.amounts.length; column++) {
      add(column, sign * other.amounts[column]);
    }
  }

  private void add(int column, long amount) {
    if (column >= amounts.length) {
      amounts = Arrays.copyOf(amounts, column + 1);
    }
    amounts[column] += amount;
  }

  public boolean isOfNoJobs() {
    return amounts[UsageTable.WALL] == 0;
  }

  long[] amounts() {
    return amounts;
  }
}
