package ctldsim.commands.scontrol;

import static ctldsim.commands.show.JobText.orNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableMap;
import ctldsim.commands.show.TresText;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.kernel.Clock;
import ctldsim.common.message.NodeMessage;
import ctldsim.controller.Controller;
import ctldsim.controller.accounting.TresCatalog;
import ctldsim.controller.gres.GresText;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeShape;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.state.Context;
import ctldsim.protocol.Tres;
import ctldsim.protocol.node.NodeReason;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The lines of {@code scontrol show node}. Where one ends in a blank, Slurm's does too. */
final class NodeRecord {
  private final Controller controller;
  private final Context context;
  private final Node node;
  private final NodeConf conf;
  private final Optional<NodeMessage.Registration> report;
  private final List<Partition> partitions;
  private final List<String> lines = new ArrayList<>();

  NodeRecord(Controller controller, Node node) {
    this.controller = controller;
    this.context = controller.context();
    this.node = node;
    this.conf = node.conf();
    this.report = node.registration();
    this.partitions = context.partitions().containing(node);
  }

  List<String> lines(boolean details) {
    addProcessors();
    addGres(details);
    addHostAndMemory();
    addState();
    addTres();
    addRemarks();
    return lines;
  }

  private void addProcessors() {
    String arch = report.map(given -> "Arch=" + given.hardware().arch() + " ").orElse("");
    lines.add(
        "NodeName=" + node.name() + " " + arch + "CoresPerSocket=" + conf.coresPerSocket() + " ");
    lines.add(
        "CPUAlloc="
            + node.allocatedCpus()
            + " CPUEfctv="
            + node.shape().cpus()
            + " CPUTot="
            + conf.cpus()
            + " CPULoad=0.00");
    lines.add("AvailableFeatures=" + orNull(String.join(",", conf.features())));
    lines.add("ActiveFeatures=" + orNull(String.join(",", node.activeFeatures())));
  }

  private void addGres(boolean details) {
    NodeShape shape = node.shape();
    lines.add("Gres=" + orNull(GresText.declared(shape.gres(), shape.coresPerSocket())));
    if (details) {
      lines.add("GresDrain=N/A");
      if (!shape.gres().isEmpty()) {
        lines.add("GresUsed=" + controller.holdingText().usedOn(node));
      }
    }
  }

  private void addHostAndMemory() {
    lines.add(
        "NodeAddr="
            + conf.address()
            + " NodeHostName="
            + conf.hostname()
            + " "
            + (report.isPresent() ? "Version=" + context.version().release() : ""));
    if (report.isPresent()) {
      lines.add("OS=Linux ");
    }
    lines.add(
        "RealMemory="
            + conf.realMemory()
            + " AllocMem="
            + node.usage().memory()
            + " FreeMem="
            + report.map(given -> Long.toString(given.hardware().memory())).orElse("N/A")
            + " Sockets="
            + conf.sockets()
            + " Boards="
            + conf.boards());
    String specialized =
        (conf.specialCores() > 0 ? "CoreSpecCount=" + conf.specialCores() + " " : "")
            + (conf.memSpecLimit() > 0 ? "MemSpecLimit=" + conf.memSpecLimit() : "");
    if (!specialized.isEmpty()) {
      lines.add(specialized);
    }
  }

  private void addState() {
    lines.add(
        "State="
            + context.nodes().shownStatus(node).text()
            + " ThreadsPerCore="
            + conf.threadsPerCore()
            + " TmpDisk="
            + conf.tmpDisk()
            + " Weight="
            + conf.weight()
            + " Owner="
            + node.usage().owner().map(user -> user.name() + "(" + user.uid() + ")").orElse("N/A")
            + " MCS_label=N/A");
    if (!partitions.isEmpty()) {
      lines.add(
          "Partitions=" + partitions.stream().map(Partition::name).collect(joining(",")) + " ");
    }
    lines.add(
        "BootTime="
            + report.map(given -> SlurmTime.moment(given.boot().time())).orElse("None")
            + " SlurmdStartTime="
            + report.map(given -> SlurmTime.moment(given.slurmdStart())).orElse("None"));
    long resumeAfter = node.clocks().resumeAfter;
    long suspendTime = controller.powerSettings().suspendTime(node);
    lines.add(
        "LastBusyTime="
            + JobTimeLines.moment(node.clocks().lastBusy)
            + " ResumeAfterTime="
            + (resumeAfter == Clock.UNSET ? "None" : JobTimeLines.moment(resumeAfter))
            + " SuspendTime="
            + PartitionRecord.seconds(suspendTime));
  }

  /** A node is billed by the dearest of its partitions. */
  private void addTres() {
    TresCatalog catalog = controller.tresCatalog();
    Tres configured =
        partitions.stream()
            .map(partition -> GresTotals.configured(catalog, partition, List.of(node)))
            .max(Comparator.comparingLong(Tres::billing))
            .map(tres -> new Tres(tres.cpus(), tres.memory(), 0, tres.billing(), tres.others()))
            .orElse(new Tres(node.shape().cpus(), conf.realMemory(), 0, 0, ImmutableMap.of()));
    Tres allocated =
        partitions.isEmpty() ? Tres.NONE : GresTotals.allocated(catalog, partitions.get(0), node);
    lines.add("CfgTRES=" + TresText.of(configured));
    lines.add("AllocTRES=" + TresText.of(allocated));
    lines.add("CurrentWatts=0 AveWatts=0");
  }

  private void addRemarks() {
    NodeReason reason = node.status().reason();
    if (reason != null) {
      lines.add(
          "Reason="
              + reason.text()
              + " ["
              + reason.user().name()
              + "@"
              + SlurmTime.moment(reason.time())
              + "]");
    }
    node.comment().ifPresent(comment -> lines.add("Comment=" + comment));
    controller.reservations().all().stream()
        .filter(
            reservation ->
                reservation.isActiveAt(context.now()) && reservation.nodes().contains(node.name()))
        .findFirst()
        .ifPresent(reservation -> lines.add("ReservationName=" + reservation.name()));
  }
}
