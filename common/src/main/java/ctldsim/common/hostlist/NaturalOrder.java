package ctldsim.common.hostlist;

/** Compares text so that {@code n9} comes before {@code n10}. */
final class NaturalOrder {
  private NaturalOrder() {}

  static int compare(String left, String right) {
    int index = 0;
    while (index < left.length() && index < right.length()) {
      if (isDigitAt(left, index) && isDigitAt(right, index)) {
        int leftEnd = endOfNumber(left, index);
        int rightEnd = endOfNumber(right, index);
        int order =
            compareNumbers(left.substring(index, leftEnd), right.substring(index, rightEnd));
        if (order != 0) {
          return order;
        }
        index = leftEnd;
      } else if (left.charAt(index) != right.charAt(index)) {
        return left.charAt(index) - right.charAt(index);
      } else {
        index++;
      }
    }
    return left.length() - right.length();
  }

  static boolean isDigitAt(String text, int index) {
    return text.charAt(index) >= '0' && text.charAt(index) <= '9';
  }

  /** Numbers with a leading zero sort as text, so they come before all others. */
  private static int compareNumbers(String left, String right) {
    boolean padded = left.startsWith("0") || right.startsWith("0");
    return padded || left.length() == right.length()
        ? left.compareTo(right)
        : left.length() - right.length();
  }

  private static int endOfNumber(String text, int start) {
    int end = start;
    while (end < text.length() && isDigitAt(text, end)) {
      end++;
    }
    return end;
  }
}
