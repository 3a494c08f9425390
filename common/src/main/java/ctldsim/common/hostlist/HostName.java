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

  /** A later number, padded as this one is. */
  String digitsPlus(long offset) {
    return Strings.padStart(Long.toString(Long.parseLong(digits) + offset), digits.length(), '0');
  }
}
