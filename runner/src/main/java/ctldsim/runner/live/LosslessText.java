package ctldsim.runner.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;

/**
 * Carries any bytes through the simulator's strings. A byte that is no UTF-8 becomes a lone
 * surrogate, and that becomes the same byte again.
 */
final class LosslessText {
  private static final int ESCAPE = 0xdc00;

  private LosslessText() {}

  static String decode(byte[] bytes) {
    return decode(bytes, bytes.length);
  }

  static String decode(byte[] bytes, int length) {
    ByteBuffer rest = ByteBuffer.wrap(bytes, 0, length);
    CharBuffer text = CharBuffer.allocate(length);
    CharsetDecoder decoder = UTF_8.newDecoder();
    while (decoder.decode(rest, text, /* endOfInput= */ true).isError()) {
      text.put((char) (ESCAPE | Byte.toUnsignedInt(rest.get())));
    }
    return text.flip().toString();
  }

  static byte[] encode(String text) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream(text.length());
    int copied = 0;
    for (int index = 0; index < text.length(); index = text.offsetByCodePoints(index, 1)) {
      if ((text.codePointAt(index) & ~0xff) == ESCAPE) {
        bytes.writeBytes(text.substring(copied, index).getBytes(UTF_8));
        bytes.write(text.charAt(index));
        copied = index + 1;
      }
    }
    bytes.writeBytes(text.substring(copied).getBytes(UTF_8));
    return bytes.toByteArray();
  }
}
