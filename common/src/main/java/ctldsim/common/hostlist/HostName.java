package ctldsim.common.hostlist;

import com.google.common.base.Strings;
import java.util.Comparator;

/**
 * A name, with the place at which its trailing number begins, and that number. {@code cut} is the
 * name's length if it has none.
 */
record HostName(String name, int cut, long number) {
  /** More digits than this might not fit a long, and are taken as text. */
  static final int MAX_DIGITS = 18;

  static final Comparator<HostName> ORDER =
      Comparator.comparing(HostName::prefix, NaturalOrder::compare)
          .thenComparingInt(HostName::width)
          .thenComparingLong(HostName::number);

  static HostName of(String name) {
    int cut = name.length();
    long number = 0;
    for (long unit = 1; cut > 0 && NaturalOrder.isDigitAt(name, cut - 1); unit *= 10) {
      number += unit * (name.charAt(--cut) - '0');
    }
    return name.length() - cut > MAX_DIGITS
        ? new HostName(name, name.length(), 0)
        : new HostName(name, cut, number);
  }

  String prefix() {
    return name.substring(0, cut);
  }

  void appendDigits(StringBuilder text) {
    text.append(name, cut, name.length());
  }

  private int width() {
    return name.length() - cut;
  }

  boolean sharesBracketWith(HostName other) {
    return width() > 0
        && other.width() > 0
        && cut == other.cut
        && name.regionMatches(0, other.name, 0, cut);
  }

  /**
   * Whether {@code other} has the digits of {@link #digitsPlus}, which it tells without a string.
   */
  boolean isFollowedBy(HostName other, long offset) {
    boolean isPaddedAlike =
        other.width() == width()
            || (other.width() > width() && other.name.charAt(other.cut) != '0');
    return isPaddedAlike && other.number == number + offset;
  }

  /** A later number, padded as this one is. */
  String digitsPlus(long offset) {
    return Strings.padStart(Long.toString(number + offset), width(), '0');
  }
}
