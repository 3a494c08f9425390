package ctldsim.commands.scontrol.reservation;

import com.google.common.base.Joiner;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import ctldsim.commands.CommandRun;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.hostlist.HostList;
import ctldsim.controller.Controller;
import ctldsim.controller.node.NodeShape;
import ctldsim.controller.reservation.Reservation;
import ctldsim.controller.state.Context;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.reservation.ReservationRequest;
import ctldsim.protocol.reservation.ReservationRequestBuilder;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Shows, creates, updates and deletes reservations. Each method returns the exit status. */
public final class ReservationCommands {
  private ReservationCommands() {}

  public static int show(
      CommandRun run, Controller controller, Optional<String> name, boolean oneLine) {
    List<Reservation> shown =
        controller.reservations().all().stream()
            .filter(each -> name.orElse(each.name()).equals(each.name()))
            .toList();
    if (shown.isEmpty()) {
      run.stdout()
          .line(
              name.map(missing -> "Reservation " + missing + " not found")
                  .orElse("No reservations in the system"));
      return name.isPresent() ? 1 : 0;
    }
    for (Reservation reservation : shown) {
      List<String> lines = lines(reservation, controller.context());
      run.stdout().line(oneLine ? String.join(" ", lines) : String.join("\n   ", lines) + "\n");
    }
    return 0;
  }

  private static List<String> lines(Reservation reservation, Context context) {
    List<NodeShape> shapes =
        Lists.transform(reservation.nodes(), name -> context.nodes().get(name).shape());
    return ImmutableList.of(
        "ReservationName="
            + reservation.name()
            + " StartTime="
            + SlurmTime.moment(reservation.start())
            + " EndTime="
            + SlurmTime.moment(reservation.end())
            + " Duration="
            + SlurmTime.padded(reservation.end() - reservation.start()),
        "Nodes="
            + orNull(HostList.compress(reservation.nodes()))
            + " NodeCnt="
            + shapes.size()
            + " CoreCnt="
            + shapes.stream().mapToInt(NodeShape::cores).sum()
            + " Features=(null) PartitionName="
            + orNull(reservation.partition())
            + " Flags="
            + Joiner.on(',').join(reservation.flags()),
        "TRES=cpu=" + shapes.stream().mapToInt(NodeShape::cpus).sum(),
        "AllowedPartitions=(null) QOS=(null)",
        "Users="
            + orNull(String.join(",", reservation.users()))
            + " Groups=(null) Accounts="
            + orNull(String.join(",", reservation.accounts()))
            + " Licenses=(null) State="
            + (reservation.isActiveAt(context.now()) ? "ACTIVE" : "INACTIVE")
            + " BurstBuffer=(null)",
        "MaxStartDelay=(null)");
  }

  private static String orNull(@Nullable String text) {
    return Strings.isNullOrEmpty(text) ? "(null)" : text;
  }

  /** {@code words} are all those after {@code create}. */
  public static int create(CommandRun run, Controller controller, List<String> words) {
    ReservationWords reader =
        new ReservationWords(run, Optional.empty(), "No reservation created.");
    ReservationRequest request = completed(reader.read(words), reader);
    try {
      run.stdout()
          .line(
              "Reservation created: "
                  + controller.reservations().editor().create(run.user(), request).name());
      return 0;
    } catch (SlurmRefusal refusal) {
      run.stderr().line("Error creating the reservation: " + refusal.error().text());
      if (refusal.error().equals(SlurmError.NODES_BUSY) && request.nodeCount() != null) {
        run.stdout()
            .line(
                "Note, unless nodes are directly requested a reservation must exist in a single partition.");
        run.stdout().line("If no partition is requested the default partition is assumed.");
      }
      return 1;
    }
  }

  /** Refuses a request that lacks something. One that names only a partition gets all its nodes. */
  private static ReservationRequest completed(ReservationRequest request, ReservationWords reader) {
    if (request.start() == null) {
      throw reader.error("A start time must be given");
    }
    if (request.end() == null && request.duration() == null) {
      throw reader.error("An end time or duration must be given");
    }
    boolean lacksNodes = request.nodes() == null && request.nodeCount() == null;
    if (lacksNodes && request.partition() == null) {
      throw reader.error("CoreCnt, Nodes, NodeCnt, TRES or Watts must be specified");
    }
    if (request.users().isEmpty() && request.accounts().isEmpty()) {
      throw reader.error(
          "Either Users/Groups, AllowedPartitions, QOS and/or Accounts must be specified");
    }
    return lacksNodes ? ReservationRequestBuilder.builder(request).nodes("ALL").build() : request;
  }

  /** {@code words} are all those after {@code update}. */
  public static int update(CommandRun run, Controller controller, List<String> words) {
    Optional<Reservation> old =
        ReservationWords.nameIn(words).flatMap(controller.reservations()::find);
    ReservationRequest request =
        new ReservationWords(run, old, "No reservation update.").read(words);
    try {
      controller.reservations().editor().update(run.user(), request);
      run.stdout().line("Reservation updated.");
      return 0;
    } catch (SlurmRefusal refusal) {
      run.stderr().line("slurm_update error: " + refusal.error().text());
      return 1;
    }
  }

  /** {@code firstWord} is the one after {@code delete}, which an error repeats. */
  public static int delete(CommandRun run, Controller controller, String firstWord, String name) {
    try {
      controller.reservations().editor().delete(run.user(), name);
      return 0;
    } catch (SlurmRefusal refusal) {
      run.stderr().line("delete_reservation " + firstWord + ": " + refusal.error().text());
      return 1;
    }
  }
}
