package ctldsim.commands.scontrol;

import static ctldsim.commands.show.NullText.orNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import ctldsim.commands.show.ListingStyle;
import ctldsim.commands.show.TresText;
import ctldsim.common.conf.CpuBind;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.kernel.Clock;
import ctldsim.common.process.User;
import ctldsim.protocol.node.NodeNotes;
import ctldsim.protocol.node.NodeReason;
import ctldsim.protocol.node.NodeView;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The lines of {@code scontrol show node}. Where one ends in a blank, Slurm's does too. */
final class NodeRecord {
  private final ListingStyle style;
  private final NodeView node;
  private final NodeConf conf;
  private final NodeNotes notes;
  private final Optional<NodeView.SlurmdReport> slurmd;
  private final List<String> lines = new ArrayList<>();

  NodeRecord(NodeView node, ListingStyle style) {
    this.style = style;
    this.node = node;
    this.conf = node.conf();
    this.notes = node.notes();
    this.slurmd = Optional.ofNullable(node.slurmd());
  }

  List<String> lines(boolean details) {
    addProcessors();
    addGres(details);
    addHostAndMemory();
    addState();
    addTimes();
    lines.add("CfgTRES=" + TresText.of(node.configuredTres()));
    lines.add("AllocTRES=" + TresText.of(node.allocatedTres()));
    lines.add("CurrentWatts=0 AveWatts=0");
    addRemarks();
    return lines;
  }

  private void addProcessors() {
    String arch = slurmd.map(report -> "Arch=" + report.architecture() + " ").orElse("");
    lines.add(
        "NodeName="
            + node.name()
            + " "
            + arch
            + cpuBind(notes.cpuBind())
            + "CoresPerSocket="
            + conf.coresPerSocket()
            + " ");
    lines.add(
        "CPUAlloc="
            + node.allocatedCpus()
            + " CPUEfctv="
            + node.effectiveCpus()
            + " CPUTot="
            + conf.cpus()
            + " CPULoad=0.00");
    lines.add("AvailableFeatures=" + orNull(String.join(",", conf.features())));
    lines.add("ActiveFeatures=" + orNull(String.join(",", node.activeFeatures())));
  }

  /** The key with its value and a blank, or nothing if no default is set. */
  static String cpuBind(CpuBind bind) {
    return bind == CpuBind.OFF ? "" : "CpuBind=" + Ascii.toLowerCase(bind.name()) + " ";
  }

  private void addGres(boolean details) {
    lines.add("Gres=" + orNull(node.gres()));
    if (details) {
      lines.add("GresDrain=N/A");
      addUnlessEmpty(ifSet("GresUsed=", node.gresUsed(), ""));
    }
  }

  private void addHostAndMemory() {
    lines.add(
        "NodeAddr="
            + notes.address()
            + " NodeHostName="
            + notes.hostname()
            + " "
            + slurmd.map(report -> "Version=" + report.version()).orElse(""));
    if (slurmd.isPresent()) {
      lines.add("OS=Linux ");
    }
    lines.add(
        "RealMemory="
            + conf.realMemory()
            + " AllocMem="
            + node.allocatedMemory()
            + " FreeMem="
            + slurmd.map(report -> Long.toString(report.freeMemory())).orElse("N/A")
            + " Sockets="
            + conf.sockets()
            + " Boards="
            + conf.boards());
    addUnlessEmpty(
        (conf.specialCores() > 0 ? "CoreSpecCount=" + conf.specialCores() + " " : "")
            + ifSet("CPUSpecList=", conf.specialCpus(), " ")
            + (conf.memSpecLimit() > 0 ? "MemSpecLimit=" + conf.memSpecLimit() : ""));
    if (conf.restrictedCoresPerGpu() > 0) {
      lines.add(
          "RestrictedCoresPerGPU="
              + conf.restrictedCoresPerGpu()
              + "("
              + requireNonNullElse(node.restrictedCores(), "(null)")
              + ") ");
    }
  }

  private void addState() {
    User owner = node.owner();
    lines.add(
        "State="
            + node.status().text()
            + " ThreadsPerCore="
            + conf.threadsPerCore()
            + " TmpDisk="
            + conf.tmpDisk()
            + " Weight="
            + conf.weight()
            + " Owner="
            + (owner == null ? "N/A" : owner.name() + "(" + owner.uid() + ")")
            + " MCS_label="
            + requireNonNullElse(node.mcsLabel(), "N/A"));
    if (node.nextState().isSet()) {
      lines.add("NextState=" + node.nextState().text());
    }
    addUnlessEmpty(ifSet("Partitions=", String.join(",", node.partitions()), " "));
  }

  private void addTimes() {
    lines.add(
        "BootTime="
            + slurmd.map(report -> style.moment(report.bootTime())).orElse("None")
            + " SlurmdStartTime="
            + slurmd.map(report -> style.moment(report.startTime())).orElse("None"));
    lines.add(
        "LastBusyTime="
            + style.moment(node.lastBusy())
            + " ResumeAfterTime="
            + (node.resumeAfter() == Clock.UNSET ? "None" : style.moment(node.resumeAfter()))
            + " SuspendTime="
            + PartitionRecord.seconds(node.suspendTime()));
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
              + style.moment(reason.time())
              + "]");
    }
    addUnlessEmpty(ifSet("Comment=", notes.comment(), ""));
    addUnlessEmpty(ifSet("Extra=", notes.extra(), ""));
    addUnlessEmpty(
        ifSet("InstanceId=", notes.instanceId(), " ")
            + ifSet("InstanceType=", notes.instanceType(), ""));
    addUnlessEmpty(ifSet("ReservationName=", node.reservation(), ""));
    if (notes.hasCertToken()) {
      lines.add("TLSCertTokenSet=Yes TLSCertLastRenewal=Unknown");
    }
    addUnlessEmpty(ifSet("Topology=", conf.topology(), ""));
  }

  private static String ifSet(String key, @Nullable String value, String suffix) {
    return Strings.isNullOrEmpty(value) ? "" : key + value + suffix;
  }

  private void addUnlessEmpty(String line) {
    if (!line.isEmpty()) {
      lines.add(line);
    }
  }
}
