package ctldsim.common.format;

import com.google.common.base.Ascii;
import com.google.common.math.LongMath;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads and prints sizes and counts, whose suffixes are powers of 1024. */
public final class Amounts {
  private static final String SUFFIXES = "KMGTP";
  private static final Pattern MEMORY =
      Pattern.compile("(\\d{1,18})(?:([KMGT])B?)?", Pattern.CASE_INSENSITIVE);
  private static final Pattern COUNT =
      Pattern.compile("(\\d{1,18})([KMGTP])?", Pattern.CASE_INSENSITIVE);

  private Amounts() {}

  /** MiB from a whole number of them, or one with K (rounded up), M, G or T and an optional B. */
  public static OptionalLong parseMemory(String text) {
    Matcher parts = MEMORY.matcher(text);
    if (!parts.matches()) {
      return OptionalLong.empty();
    }
    long number = Long.parseLong(parts.group(1));
    int power = parts.group(2) == null ? 0 : power(parts.group(2)) - 2;
    return power < 0 ? OptionalLong.of((number + 1023) / 1024) : scaled(number, power);
  }

  /** MiB in the largest unit that shows them exactly, halves included: 4000M, 4G, 1.50G, 0. */
  public static String memory(long mebibytes) {
    if (mebibytes == 0) {
      return "0";
    }
    long number = mebibytes;
    int suffix = SUFFIXES.indexOf('M');
    while (number >= 1024 && number % 512 == 0 && suffix < SUFFIXES.length() - 1) {
      suffix++;
      if (number % 1024 != 0) {
        return number / 1024 + ".50" + SUFFIXES.charAt(suffix);
      }
      number /= 1024;
    }
    return Long.toString(number) + SUFFIXES.charAt(suffix);
  }

  /** A whole number, with an optional K, M, G, T or P in either case. */
  public static OptionalLong parseCount(String text) {
    Matcher parts = COUNT.matcher(text);
    if (!parts.matches()) {
      return OptionalLong.empty();
    }
    return scaled(
        Long.parseLong(parts.group(1)), parts.group(2) == null ? 0 : power(parts.group(2)));
  }

  /** A count with the largest suffix that leaves a whole number: 1000, 4K, 1536. */
  public static String count(long count) {
    long number = count;
    int power = 0;
    while (number != 0 && number % 1024 == 0 && power < SUFFIXES.length()) {
      number /= 1024;
      power++;
    }
    return number + (power == 0 ? "" : SUFFIXES.substring(power - 1, power));
  }

  private static int power(String suffix) {
    return SUFFIXES.indexOf(Ascii.toUpperCase(suffix)) + 1;
  }

  private static OptionalLong scaled(long number, int power) {
    long product = LongMath.saturatedMultiply(number, 1L << (10 * power));
    return product == Long.MAX_VALUE ? OptionalLong.empty() : OptionalLong.of(product);
  }
}
