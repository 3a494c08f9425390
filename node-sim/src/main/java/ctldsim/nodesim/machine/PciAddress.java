package ctldsim.nodesim.machine;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The address of a PCI function, which has several spellings. */
public record PciAddress(long domain, int bus, int device, int function) {
  private static final Pattern FORM =
      Pattern.compile("(\\p{XDigit}{4,8}):(\\p{XDigit}{2}):(\\p{XDigit}{2})(?:\\.([0-7]))?");

  /** Reads an address in either case. A missing function means 0. */
  public static Optional<PciAddress> parse(String text) {
    Matcher parts = FORM.matcher(text);
    if (!parts.matches()) {
      return Optional.empty();
    }
    return Optional.of(
        new PciAddress(
            Long.parseLong(parts.group(1), 16),
            Integer.parseInt(parts.group(2), 16),
            Integer.parseInt(parts.group(3), 16),
            parts.group(4) == null ? 0 : Integer.parseInt(parts.group(4))));
  }

  /** In the form {@code 0000:b3:00.0}. */
  @Override
  public String toString() {
    return String.format(Locale.ROOT, "%04x:%02x:%02x.%d", domain, bus, device, function);
  }
}
