package ctldsim.controller.reservation;

import com.google.common.collect.ImmutableList;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.journal.Event;
import ctldsim.protocol.reservation.Reservation;
import java.util.List;

/** A reservation was made, changed or dropped; {@code reservation} is what it then was. */
public record ReservationChanged(ReservationChanged.Kind kind, Reservation reservation)
    implements Event {
  /** What happened to it. */
  public enum Kind {
    CREATED,
    UPDATED,
    NODES_REPLACED,
    /** This time of a repeating one is left out, or cut short. */
    SKIPPED,
    REPEATED,
    DELETED,
    PURGED,
    EXPIRED;

    /** Whether the reservation is no more. */
    public boolean drops() {
      return this == DELETED || this == PURGED || this == EXPIRED;
    }
  }

  @Override
  public String describe() {
    String name = "reservation " + reservation.name();
    String extent =
        " "
            + (reservation.nodes().isEmpty() ? "no node" : HostList.compress(reservation.nodes()))
            + " from "
            + SlurmTime.moment(reservation.start())
            + " to "
            + SlurmTime.moment(reservation.end());
    return switch (kind) {
      case CREATED -> name + " is created, for" + extent;
      case UPDATED -> name + " is updated, and has" + extent;
      case REPEATED -> name + " comes again, for" + extent;
      case NODES_REPLACED -> name + " has other nodes now:" + extent;
      case SKIPPED -> name + " is skipped this time";
      case PURGED -> name + " has no jobs, and is ended by PURGE_COMP";
      case DELETED -> name + " is deleted";
      case EXPIRED -> name + " is over";
    };
  }

  @Override
  public List<String> logLines() {
    if (kind != Kind.CREATED && kind != Kind.UPDATED) {
      return ImmutableList.of();
    }
    return ImmutableList.of(
        "sched: "
            + (kind == Kind.CREATED ? "Created" : "Updated")
            + " reservation="
            + reservation.name()
            + listed(" accounts=", reservation.accounts())
            + listed(" users=", reservation.users())
            + " nodes="
            + HostList.compress(reservation.nodes()));
  }

  private static String listed(String key, List<String> names) {
    return names.isEmpty() ? "" : key + String.join(",", names);
  }

  @Override
  public boolean concernsNode(String nodeName) {
    return reservation.nodes().contains(nodeName);
  }
}
