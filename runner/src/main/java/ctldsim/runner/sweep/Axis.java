package ctldsim.runner.sweep;

import com.google.common.collect.ImmutableList;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.error.InputException;
import ctldsim.common.error.SourceLocation;
import java.util.HashSet;
import java.util.Set;

/** A varied key with its values. */
record Axis(String key, ImmutableList<String> values) {
  /** Reads {@code KEY=A,B,C}. */
  static Axis parse(String text) {
    int sign = text.indexOf('=');
    if (sign < 0 || text.substring(0, sign).isBlank()) {
      throw new InputException(
          null,
          "--vary needs KEY=A,B,C, not \"" + text + "\"",
          "write it like --vary SuspendTime=60,300,900");
    }
    SourceLocation place = SourceLocation.of("--vary " + text);
    ImmutableList<String> values = split(text.substring(sign + 1));
    Set<String> seen = new HashSet<>();
    for (String value : values) {
      if (value.isEmpty()) {
        throw new InputException(place, "a value is empty", "put one comma between two values");
      }
      if (!seen.add(value)) {
        throw new InputException(place, "the value " + value + " is given twice");
      }
    }
    return new Axis(spelled(text.substring(0, sign).strip()), values);
  }

  private static String spelled(String key) {
    int end = key.contains(".") ? key.indexOf('.') : key.length();
    return ConfKey.named(key.substring(0, end))
        .map(known -> known.spelling() + key.substring(end))
        .orElse(key);
  }

  /** A comma belongs to a value inside brackets or braces, and after a backslash. */
  private static ImmutableList<String> split(String list) {
    ImmutableList.Builder<String> values = ImmutableList.builder();
    int start = 0;
    int depth = 0;
    for (int index = 0; index <= list.length(); index++) {
      if (index == list.length()
          || (depth == 0 && list.charAt(index) == ',' && !list.startsWith("\\", index - 1))) {
        values.add(list.substring(start, index).replace("\\,", ",").strip());
        start = index + 1;
      } else if ("[{".indexOf(list.charAt(index)) >= 0) {
        depth++;
      } else if ("]}".indexOf(list.charAt(index)) >= 0) {
        depth--;
      }
    }
    return values.build();
  }
}
