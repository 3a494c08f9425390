package ctldsim.runner.workload;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import ctldsim.common.error.InputException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Function;

/** The values of one job in an sacct dump. What is absent or unknown is empty. */
interface SacctRow {
  String text(SacctColumn column);

  /** The first of {@code columns} that has a value. */
  default String firstText(SacctColumn... columns) {
    for (SacctColumn column : columns) {
      if (!text(column).isEmpty()) {
        return text(column);
      }
    }
    return "";
  }

  /** The value of {@code column}. A complaint of the {@code parser} gets the column's name. */
  default OptionalLong parse(SacctColumn column, Function<String, OptionalLong> parser) {
    String text = text(column);
    try {
      return text.isEmpty() ? OptionalLong.empty() : parser.apply(text);
    } catch (InputException problem) {
      throw new InputException(
          null, column.heading() + ": " + problem.problem(), problem.hint().orElse(null));
    }
  }

  /** The first count above 0 in {@code columns}, or else 0. */
  default int count(SacctColumn... columns) {
    for (SacctColumn column : columns) {
      long count =
          parse(column, text -> OptionalLong.of(SacctValues.count(text, TraceJob.MOST_COUNT)))
              .orElse(0);
      if (count > 0) {
        return (int) count;
      }
    }
    return 0;
  }

  /** A list such as {@code cpu=4,gres/gpu=1}, by name. */
  default Map<String, String> tres(SacctColumn column) {
    Map<String, String> amounts = new LinkedHashMap<>();
    for (String item : Splitter.on(',').trimResults().omitEmptyStrings().split(text(column))) {
      int sign = item.indexOf('=');
      if (sign < 1) {
        throw new InputException(
            column.heading() + ": \"" + text(column) + "\" is not a list like cpu=4,mem=8G");
      }
      amounts.put(Ascii.toLowerCase(item.substring(0, sign)), item.substring(sign + 1));
    }
    return amounts;
  }
}
