package ctldsim.controller.license;

import org.jspecify.annotations.Nullable;

/** The licenses that reservations have. */
public interface ReservedLicenses {
  /** How many of a license the reservations other than {@code own} have within that span. */
  long keptFrom(@Nullable String own, String license, long start, long end);

  /** The count that {@code scontrol show licenses} gives as Reserved. */
  long shownAsReserved(String license);
}
