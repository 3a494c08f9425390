package ctldsim.common.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Reads a text that is a part of the product, and lies beside a class in its jar. */
public final class BundledText {
  private BundledText() {}

  public static String of(Class<?> neighbour, String name) {
    try {
      return Resources.toString(Resources.getResource(neighbour, name), UTF_8);
    } catch (IOException damaged) {
      throw new UncheckedIOException(damaged);
    }
  }
}
