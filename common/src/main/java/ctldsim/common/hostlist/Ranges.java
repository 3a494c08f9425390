package ctldsim.common.hostlist;

import com.google.common.base.Splitter;
import com.google.common.primitives.ImmutableIntArray;
import com.google.common.primitives.Ints;
import ctldsim.common.error.InputException;
import java.util.BitSet;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** Lists of numbers such as {@code 0,3-4}. */
public final class Ranges {
  /** The most numbers that one list may hold. */
  private static final int MAX_NUMBERS = 4_000_001;

  private Ranges() {}

  /** Folds neighbours, and keeps the order. No numbers give no text. */
  public static String format(ImmutableIntArray numbers) {
    StringJoiner text = new StringJoiner(",");
    int start = 0;
    while (start < numbers.length()) {
      int last = start;
      while (last + 1 < numbers.length() && numbers.get(last + 1) == numbers.get(last) + 1) {
        last++;
      }
      text.add(numbers.get(start) + (last == start ? "" : "-" + numbers.get(last)));
      start = last + 1;
    }
    return text.toString();
  }

  public static String format(BitSet numbers) {
    return format(ImmutableIntArray.copyOf(numbers.stream()));
  }

  /**
   * The numbers in the order written. The list may stand in brackets.
   *
   * @throws InputException if it is malformed or too long
   */
  public static ImmutableIntArray parse(String text) {
    boolean bracketed = text.startsWith("[") && text.endsWith("]");
    String ranges = bracketed ? text.substring(1, text.length() - 1) : text;
    ImmutableIntArray.Builder numbers = ImmutableIntArray.builder();
    long total = 0;
    for (String range : Splitter.on(',').omitEmptyStrings().split(ranges)) {
      int dash = range.indexOf('-');
      Integer low = Ints.tryParse(dash < 0 ? range : range.substring(0, dash));
      Integer high = Ints.tryParse(range.substring(dash + 1));
      if (low == null || high == null || high < low) {
        throw new InputException("Invalid range: `" + range + "'");
      }
      total += high - low + 1L;
      if (total > MAX_NUMBERS) {
        throw new InputException("Too many numbers in range `" + range + "'");
      }
      numbers.addAll(IntStream.rangeClosed(low, high));
    }
    return numbers.build();
  }
}
