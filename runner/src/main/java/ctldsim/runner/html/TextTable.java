package ctldsim.runner.html;

import java.util.List;

/** A table of text. The first cell of each row names it. */
record TextTable(List<String> columns, List<Row> rows) {
  /** A {@code marked} row stands out, and one of its cells says why. */
  record Row(List<String> cells, boolean marked) {}
}
