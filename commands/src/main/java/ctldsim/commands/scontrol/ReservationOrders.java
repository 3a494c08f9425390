package ctldsim.commands.scontrol;

import ctldsim.common.process.Output;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.reservation.CreateReservation;
import ctldsim.protocol.reservation.DeleteReservation;
import ctldsim.protocol.reservation.ReservationFlag;
import ctldsim.protocol.reservation.ReservationSettings;
import ctldsim.protocol.reservation.ReservationSettingsBuilder;
import ctldsim.protocol.reservation.UpdateReservation;
import java.util.List;
import org.jspecify.annotations.Nullable;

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
          if (refusal.error().equals(SlurmError.NODES_BUSY) && settings.nodeCount() != null) {
            out.line(
                "Note, unless nodes are directly requested a reservation must exist in a single partition.");
            out.line("If no partition is requested the default partition is assumed.");
          }
        });
  }

  /** Refuses settings that lack something. Those that name only a partition get all its nodes. */
  private static ReservationSettings completed(
      ReservationSettings settings, ReservationWords reader) {
    if (settings.start() == null) {
      throw reader.error("A start time must be given");
    }
    if (settings.end() == null && settings.duration() == null) {
      throw reader.error("An end time or duration must be given");
    }
    if (settings.addedFlags().contains(ReservationFlag.PART_NODES)
        && (settings.partition() == null || !"ALL".equalsIgnoreCase(settings.nodes()))) {
      throw reader.error("PART_NODES flag requires specifying a Partition and ALL nodes");
    }
    boolean lacksNodes = settings.nodes() == null && settings.nodeCount() == null;
    if (lacksNodes && settings.partition() == null) {
      throw reader.error("CoreCnt, Nodes, NodeCnt, TRES or Watts must be specified");
    }
    if (namesNobody(settings.users())
        && namesNobody(settings.groups())
        && namesNobody(settings.accounts())) {
      throw reader.error(
          "Either Users/Groups, AllowedPartitions, QOS and/or Accounts must be specified");
    }
    if (settings.users() != null && settings.groups() != null) {
      throw reader.error(
          "Users and Groups are mutually exclusive.  You can have one or the other, but not both");
    }
    return lacksNodes
        ? ReservationSettingsBuilder.builder(settings).nodes("ALL").build()
        : settings;
  }

  private static boolean namesNobody(ReservationSettings.@Nullable Names edit) {
    return edit == null || edit.names().isEmpty();
  }

  static void update(ScontrolRun session, List<String> words) {
    ReservationSettings settings =
        new ReservationWords(session.run, "No reservation update.").read(words);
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
