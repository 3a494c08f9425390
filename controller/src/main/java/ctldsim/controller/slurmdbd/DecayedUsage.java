package ctldsim.controller.slurmdbd;

import java.util.Arrays;
import java.util.Map;

/** What the jobs of one association or QOS have used, after decay. */
public final class DecayedUsage {
  private final UsageTable table;
  private final int row;

  DecayedUsage(UsageTable table) {
    this.table = table;
    this.row = table.addRow();
  }

  /** Its place in {@link UsageLedger#allBilled}. */
  public int row() {
    return row;
  }

  /** Billing times seconds, which fair share compares. */
  public double billed() {
    return table.get(row, UsageTable.BILLING);
  }

  public double wallSeconds() {
    return table.get(row, UsageTable.WALL);
  }

  public double tresSeconds(String name) {
    return table.get(row, name);
  }

  void set(Map<String, Double> tresSeconds) {
    table.setRow(row);
    tresSeconds.forEach((name, seconds) -> table.set(row, table.columnOf(name), seconds));
  }

  void subtract(DecayedUsage part) {
    double[] cells = table.row(row);
    Arrays.setAll(cells, column -> Math.max(0, cells[column] - table.get(part.row, column)));
    table.setRow(row, cells);
  }
}
