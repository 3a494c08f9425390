package ctldsim.controller.slurmdbd;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import ctldsim.protocol.accounting.TresNames;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/**
 * All usage, with a row for each association and QOS. Column 0 has the jobs' seconds, and each
 * other the seconds of one TRES. Plain arrays, since each period decays every cell.
 */
final class UsageTable {
  static final int WALL = 0;
  static final int BILLING = 1;
  static final int CPU = 2;
  static final int MEMORY = 3;
  static final int NODE = 4;
  static final int BUILT_IN_COLUMNS = 5;

  private final Map<String, Integer> columnsByTres = new HashMap<>();
  private double[][] columns = new double[1][16];
  private int rows;

  UsageTable() {
    Stream.of(TresNames.BILLING, TresNames.CPU, TresNames.MEMORY, TresNames.NODE)
        .forEach(this::columnOf);
  }

  int addRow() {
    if (rows == columns[WALL].length) {
      Arrays.setAll(columns, column -> Arrays.copyOf(columns[column], 2 * rows));
    }
    return rows++;
  }

  @CanIgnoreReturnValue
  int columnOf(String tres) {
    Integer known = columnsByTres.putIfAbsent(tres, columns.length);
    if (known != null) {
      return known;
    }
    int added = columns.length;
    columns = Arrays.copyOf(columns, added + 1);
    columns[added] = new double[columns[WALL].length];
    return added;
  }

  double get(int row, int column) {
    return columns[column][row];
  }

  /** 0 for a TRES that nobody has used. */
  double get(int row, String tres) {
    Integer column = columnsByTres.get(tres);
    return column == null ? 0 : get(row, column);
  }

  void set(int row, int column, double seconds) {
    columns[column][row] = seconds;
  }

  double[] row(int row) {
    double[] cells = new double[columns.length];
    Arrays.setAll(cells, column -> get(row, column));
    return cells;
  }

  /** Cells that {@code cells} is too short for become 0. */
  void setRow(int row, double... cells) {
    for (int column = 0; column < columns.length; column++) {
      set(row, column, column < cells.length ? cells[column] : 0);
    }
  }

  double[] column(int column) {
    return Arrays.copyOf(columns[column], rows);
  }

  /** Adds {@code seconds} times the amount of each column to each of {@code targets}. */
  void add(int[] targets, long[] amounts, double seconds) {
    for (int column = 0; column < amounts.length; column++) {
      double[] cells = columns[column];
      double more = amounts[column] * seconds;
      for (int row : targets) {
        cells[row] += more;
      }
    }
  }

  void scale(double factor) {
    for (double[] cells : columns) {
      for (int row = 0; row < rows; row++) {
        cells[row] *= factor;
      }
    }
  }
}
