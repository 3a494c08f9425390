package ctldsim.controller.reservation;

import com.google.common.collect.ImmutableList;
import ctldsim.protocol.ListChange;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.reservation.ReservationSettings;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Edits the Users or the Accounts of a reservation. Such a list names either who may use it or,
 * each with a leading minus, who may not.
 */
final class AccessLists {
  private static final SlurmError MIXED = new SlurmError("Unspecified error");

  private AccessLists() {}

  /** {@code unknown} is the refusal for taking a name off a list that lacks it. */
  static ImmutableList<String> edit(
      ImmutableList<String> old, ReservationSettings.@Nullable Names edit, SlurmError unknown) {
    if (edit == null) {
      return old;
    }
    if (edit.change() == ListChange.REPLACE) {
      if (edit.names().stream().map(name -> name.startsWith("-")).distinct().count() > 1) {
        throw new SlurmRefusal(MIXED);
      }
      return edit.names();
    }
    boolean removes = edit.change() == ListChange.REMOVE;
    boolean listsDenied = old.isEmpty() ? removes : old.get(0).startsWith("-");
    Set<String> next = new LinkedHashSet<>(old);
    for (String name : edit.names()) {
      String entry = listsDenied ? "-" + name : name;
      if (removes == listsDenied) {
        next.add(entry);
      } else if (!next.remove(entry) && removes) {
        throw new SlurmRefusal(unknown);
      }
    }
    return ImmutableList.copyOf(next);
  }
}
