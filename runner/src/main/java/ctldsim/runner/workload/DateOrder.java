package ctldsim.runner.workload;

import java.text.ParsePosition;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.SignStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.util.Locale;
import java.util.Optional;

/** The orders in which people and spreadsheets write a date, each followed by a time. */
enum DateOrder {
  YEAR_FIRST("uuuu_[MMM][M]_d"),
  DAY_FIRST("d_[MMM][M]_u"),
  MONTH_FIRST("[MMM][M]_d_u");

  /** What may stand for the _ between two parts of a date. */
  private static final String GAP = "[-][/][.][,][ ][ ]";

  private final DateTimeFormatter formatter;

  DateOrder(String date) {
    formatter =
        new DateTimeFormatterBuilder()
            .parseCaseInsensitive()
            .appendPattern(date.replace("_", GAP) + "[,]['T'][ ][ ]H:mm[:ss[[.][,]")
            .appendValue(ChronoField.NANO_OF_SECOND, 1, 18, SignStyle.NOT_NEGATIVE)
            .appendPattern("]][ ][a][ ]['UTC']['GMT'][XXX][X]")
            .toFormatter(Locale.ENGLISH);
  }

  /** The fields of {@code text} as they are written, which need not make a real date. */
  Optional<TemporalAccessor> read(String text) {
    ParsePosition position = new ParsePosition(0);
    return Optional.ofNullable(formatter.parseUnresolved(text, position))
        .filter(fields -> position.getIndex() == text.length())
        .filter(fields -> fields.isSupported(ChronoField.MONTH_OF_YEAR));
  }
}
