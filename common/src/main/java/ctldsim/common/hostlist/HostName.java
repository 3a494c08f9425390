package ctldsim.common.hostlist;

import com.google.common.base.Strings;
import java.util.Comparator;

/** A name cut before its trailing number; {@code digits} is empty if it has none. */
record HostName(String prefix, String digits) {
  /** More digits than this might not fit a long, and are taken as text. */
  static final int MAX_DIGITS = 18;

  static final Comparator<HostName> ORDER =
      Comparator.comparing(HostName::prefix, NaturalOrder::compare)
          .thenComparingInt(host -> host.digits().length())
          .thenComparing(HostName::digits);

  static HostName of(String name) {
    int cut = name.length();
    while (cut > 0 && NaturalOrder.isDigitAt(name, cut - 1)) {
      cut--;
    }
    return name.length() - cut > MAX_DIGITS
        ? new HostName(name, "")
        : new HostName(name.substring(0, cut), name.substring(cut));
  }

  boolean sharesBracketWith(HostName other) {
    return !digits.isEmpty() && !other.digits.isEmpty() && prefix.equals(other.prefix);
  }

  /**
   * Whether {@code other} has the digits of {@link #digitsPlus}, which it tells without a string.
   */
  boolean isFollowedBy(HostName other, long offset) {
    boolean isPaddedAlike =
        other.digits.length() == digits.length()
            || (other.digits.length() > digits.length() && other.digits.charAt(0) != '0');
    return isPaddedAlike && other.number() == number() + offset;
  }

  private long number() {
    long number = 0;
    for (int place = 0; place < digits.length(); place++) {
      number = 10 * number + (digits.charAt(place) - '0');
    }
    return number;
  }

  /** A later number, padded as this one is. */
  String digitsPlus(long offset) {
    return Strings.padStart(Long.toString(number() + offset), digits.length(), '0');
  }
}
