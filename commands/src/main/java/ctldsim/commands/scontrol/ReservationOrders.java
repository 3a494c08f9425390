package ctldsim.commands.scontrol;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import ctldsim.commands.CommandFailure;
import ctldsim.common.process.Output;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.reservation.CreateReservation;
import ctldsim.protocol.reservation.DeleteReservation;
import ctldsim.protocol.reservation.ReservationFlag;
import ctldsim.protocol.reservation.ReservationSettings;
import ctldsim.protocol.reservation.UpdateReservation;
import java.util.List;
import java.util.stream.Stream;

/** Creates, updates and deletes reservations. */
final class ReservationOrders {
  private ReservationOrders() {}

  static void create(ScontrolRun session, List<String> words) {
    ReservationWords reader = new ReservationWords(session.run, "No reservation created.");
    ReservationSettings settings = completed(reader.read(words), reader);
    Output out = session.run.stdout();
    session.connect(
        controller ->
            out.line("Reservation created: " + controller.ask(new CreateReservation(settings))),
        refusal -> {
          fail(session, "Error creating the reservation: ", refusal);
          if (settings.nodes() == null
              && (refusal.error().equals(SlurmError.NODES_BUSY)
                  || refusal.error().equals(SlurmError.NODE_CONFIGURATION))) {
            out.line(
                "Note, unless nodes are directly requested a reservation must exist in a single partition.");
            out.line("If no partition is requested the default partition is assumed.");
          }
        });
  }

  /** Refuses settings that lack something. Those that name only a partition get all its nodes. */
  private static ReservationSettings completed(
      ReservationSettings settings, ReservationWords reader) {
    checkTimes(settings, reader);
    boolean wantsPartition =
        settings.partition() != null && "ALL".equalsIgnoreCase(settings.nodes());
    if (settings.adds(ReservationFlag.PART_NODES) && !wantsPartition) {
      throw reader.error("PART_NODES flag requires specifying a Partition and ALL nodes");
    }
    if (settings.adds(ReservationFlag.FORCE_START)
        && settings.addedFlags().stream().noneMatch(ReservationFlag::isPeriod)) {
      throw CommandFailure.error(
          "FORCE_START flag requires a reoccuring reservation. No reservation created.");
    }
    boolean reservesNothing =
        Stream.of(settings.nodeCount(), settings.coreCount())
                .allMatch(count -> count == null || count == 0)
            && Stream.of(
                    settings.nodes(), settings.licenses(), settings.tres(), settings.burstBuffer())
                .allMatch(Strings::isNullOrEmpty);
    if (reservesNothing && settings.partition() == null) {
      throw reader.error("CoreCnt, Nodes, NodeCnt, TRES or Watts must be specified");
    }
    checkAccess(settings, reader);
    return reservesNothing || wantsPartition
        ? settings.toBuilder()
            .nodes("ALL")
            .addedFlags(
                Sets.immutableEnumSet(
                    Sets.union(settings.addedFlags(), ImmutableSet.of(ReservationFlag.PART_NODES))))
            .build()
        : settings;
  }

  private static void checkTimes(ReservationSettings settings, ReservationWords reader) {
    Long start = settings.start();
    Long end = settings.end();
    Long duration = settings.duration();
    if (start == null) {
      throw reader.error("A start time must be given");
    } else if (end == null && duration == null) {
      throw reader.error("An end time or duration must be given");
    } else if (end != null && duration != null && end - start != duration) {
      throw reader.error("StartTime + Duration does not equal EndTime");
    } else if (end != null && start > end) {
      throw reader.error("Start time cannot be after end time");
    }
  }

  private static void checkAccess(ReservationSettings settings, ReservationWords reader) {
    if (Stream.of(
            settings.users(),
            settings.groups(),
            settings.accounts(),
            settings.qos(),
            settings.allowedPartitions())
        .allMatch(names -> names == null || names.isEmpty())) {
      throw reader.error(
          "Either Users/Groups, AllowedPartitions, QOS and/or Accounts must be specified");
    }
    if (settings.users() != null && settings.groups() != null) {
      throw reader.error(
          "Users and Groups are mutually exclusive.  You can have one or the other, but not both");
    }
  }

  static void update(ScontrolRun session, List<String> words) {
    ReservationSettings settings =
        new ReservationWords(session.run, "No reservation update.").read(words);
    if (settings.name() == null) {
      throw CommandFailure.error("Reservation must be given.  No reservation update.");
    }
    session.connect(
        controller -> {
          controller.ask(new UpdateReservation(settings));
          session.run.stdout().line("Reservation updated.");
        },
        refusal -> fail(session, "slurm_update error: ", refusal));
  }

  /** {@code firstWord} is the one after {@code delete}, which an error repeats. */
  static void delete(ScontrolRun session, String firstWord, String name) {
    session.connect(
        "delete_reservation " + firstWord + ": ",
        controller -> controller.ask(new DeleteReservation(name)));
  }

  private static void fail(ScontrolRun session, String beforeError, SlurmRefusal refusal) {
    refusal.detail().ifPresent(session.run::error);
    session.fail(beforeError + refusal.error().text());
  }
}
