package ctldsim.commands.scontrol;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.json.DataAnswer;
import ctldsim.commands.json.DataMap;
import ctldsim.commands.json.LicenseData;
import ctldsim.commands.json.NodeData;
import ctldsim.commands.json.PartitionData;
import ctldsim.commands.json.ReservationData;
import ctldsim.commands.show.PrivatePartitions;
import ctldsim.common.conf.SlurmConf;
import ctldsim.protocol.ShowConfig;
import ctldsim.protocol.license.LicenseView;
import ctldsim.protocol.license.ListLicenses;
import ctldsim.protocol.node.ListNodes;
import ctldsim.protocol.node.NodeView;
import ctldsim.protocol.node.RequestedNodes;
import ctldsim.protocol.partition.ListPartitions;
import ctldsim.protocol.partition.PartitionView;
import ctldsim.protocol.reservation.ListReservations;
import ctldsim.protocol.reservation.ReservationView;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** {@code scontrol show} for nodes, partitions, reservations and licenses. */
final class ShowCluster {
  private ShowCluster() {}

  static void nodes(ScontrolRun session, Optional<String> hostList) {
    session.connect(
        "slurm_load_node error: ",
        controller -> {
          Optional<ImmutableList<String>> names = hostList.map(RequestedNodes::expand);
          List<NodeView> nodes =
              controller.ask(new ListNodes(names.orElse(null), session.future, session.all));
          Optional<String> error = PrivatePartitions.errorOf(controller);
          if (error.isPresent()) {
            throw CommandFailure.plain(1, "slurm_load_partitions error: " + error.get());
          }
          if (session.format().isPresent()) {
            SlurmConf site = controller.ask(new ShowConfig()).slurm();
            answer(session, "nodes", Lists.transform(nodes, node -> NodeData.of(node, site)))
                .warnIf(nodes.isEmpty(), "No nodes to dump")
                .print(session.run, session.format().get());
          } else if (names.isPresent()) {
            printNamed(session, names.get(), nodes);
          } else if (nodes.isEmpty()) {
            session.remark("No nodes in the system");
          } else {
            nodes.forEach(
                node -> session.print(new NodeRecord(node, session.style).lines(session.details)));
          }
        });
  }

  private static void printNamed(ScontrolRun session, List<String> names, List<NodeView> found) {
    Map<String, NodeView> byName = new HashMap<>();
    found.forEach(node -> byName.put(node.name(), node));
    for (String name : names) {
      NodeView node = byName.get(name);
      if (node == null) {
        session.failOnStdout("Node " + name + " not found");
      } else {
        session.print(new NodeRecord(node, session.style).lines(session.details));
      }
    }
  }

  static void partitions(ScontrolRun session, Optional<String> name) {
    session.connect(
        "slurm_load_partitions error: ",
        controller -> {
          List<PartitionView> found =
              named(name, controller.ask(new ListPartitions(session.all)), PartitionView::name);
          SlurmConf site = controller.ask(new ShowConfig()).slurm();
          if (session.format().isPresent()) {
            answer(session, "partitions", Lists.transform(found, PartitionData::of))
                .warnUnlessAccounted(site)
                .warnIf(found.isEmpty(), "No partitions to dump")
                .print(session.run, session.format().get());
          } else {
            found.forEach(each -> session.print(new PartitionRecord(each, site).lines()));
            remarkIfNone(session, found, "Partition", name);
          }
        });
  }

  static void reservations(ScontrolRun session, Optional<String> name) {
    session.connect(
        "slurm_load_reservations error: ",
        controller -> {
          List<ReservationView> found =
              named(name, controller.ask(new ListReservations()), ReservationView::name);
          if (session.format().isPresent()) {
            answer(session, "reservations", Lists.transform(found, ReservationData::of))
                .print(session.run, session.format().get());
          } else {
            found.forEach(each -> session.print(ReservationRecord.lines(each, session.style)));
            remarkIfNone(session, found, "Reservation", name);
          }
        });
  }

  static void licenses(ScontrolRun session, Optional<String> name) {
    session.connect(
        "slurm_load_licenses error: ",
        controller -> {
          List<LicenseView> all = controller.ask(new ListLicenses());
          if (session.format().isPresent()) {
            // Here Slurm pays no heed to the name.
            answer(session, "licenses", Lists.transform(all, LicenseData::of))
                .warnIf(all.isEmpty(), "Zero licenses to dump")
                .print(session.run, session.format().get());
            return;
          }
          List<LicenseView> found = named(name, all, LicenseView::name);
          found.forEach(license -> printLicense(session, license));
          if (all.isEmpty()) {
            session.run.stdout().line("No licenses configured in Slurm.");
          } else if (found.isEmpty()) {
            throw CommandFailure.error("query \"" + name.orElse("") + "\" matched zero licenses.");
          }
        });
  }

  private static void printLicense(ScontrolRun session, LicenseView license) {
    String counts =
        "Total=" + license.total() + " Used=" + license.used() + " Free=" + license.free();
    String gap = session.oneLine ? " " : "\n    ";
    LicenseView.Remote remote = license.remote();
    String origin =
        remote == null
            ? "no"
            : "yes"
                + gap
                + "LastConsumed="
                + remote.lastConsumed()
                + " LastDeficit="
                + remote.lastDeficit()
                + " LastUpdate="
                + session.style.moment(remote.lastUpdate());
    session
        .run
        .stdout()
        .line(
            "LicenseName="
                + license.name()
                + gap
                + counts
                + " Reserved="
                + license.reserved()
                + " Remote="
                + origin);
  }

  private static DataAnswer answer(ScontrolRun session, String key, List<DataMap> records) {
    return new DataAnswer(new DataMap().put(key, records).moment("last_update", session.run.now()));
  }

  private static <T> List<T> named(Optional<String> name, List<T> all, Function<T, String> nameOf) {
    return all.stream().filter(each -> name.map(nameOf.apply(each)::equals).orElse(true)).toList();
  }

  private static void remarkIfNone(
      ScontrolRun session, List<?> found, String kind, Optional<String> name) {
    if (found.isEmpty()) {
      name.ifPresentOrElse(
          missing -> session.failOnStdout(kind + " " + missing + " not found"),
          () -> session.remark("No " + Ascii.toLowerCase(kind) + "s in the system"));
    }
  }
}
