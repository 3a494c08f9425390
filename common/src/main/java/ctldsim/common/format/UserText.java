package ctldsim.common.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Utf8;
import java.nio.charset.Charset;

/** Turns a file into text, however its author's editor saved it. */
public final class UserText {
  private static final String BYTE_ORDER_MARK = "\uFEFF";
  private static final int SAMPLE_BYTES = 512;

  private UserText() {}

  /**
   * Decodes UTF-8, UTF-16 or else Latin-1, and drops a byte-order mark. Line ends stay as they are,
   * because sbatch must see a script's CRLF to refuse it.
   */
  public static String decode(byte[] bytes) {
    String text = new String(bytes, charsetOf(bytes));
    return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
  }

  public static Charset charsetOf(byte[] bytes) {
    if (startsWith(bytes, 0xFF, 0xFE) || isMostlyZero(bytes, 1)) {
      return UTF_16LE;
    }
    if (startsWith(bytes, 0xFE, 0xFF) || isMostlyZero(bytes, 0)) {
      return UTF_16BE;
    }
    return startsWith(bytes, 0xEF, 0xBB) || Utf8.isWellFormed(bytes) ? UTF_8 : ISO_8859_1;
  }

  private static boolean startsWith(byte[] bytes, int first, int second) {
    return bytes.length >= 2 && bytes[0] == (byte) first && bytes[1] == (byte) second;
  }

  /** UTF-16 without a mark gives itself away: every other byte of Latin text is zero. */
  private static boolean isMostlyZero(byte[] bytes, int offset) {
    int pairs = Math.min(bytes.length, SAMPLE_BYTES) / 2;
    int zeros = 0;
    for (int pair = 0; pair < pairs; pair++) {
      if (bytes[2 * pair + offset] == 0) {
        zeros++;
      }
    }
    return 2 * zeros > pairs;
  }
}
