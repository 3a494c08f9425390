package ctldsim.simulation.snapshot;

import com.google.common.base.Splitter;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.NodeConfBuilder;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.kernel.Clock;
import ctldsim.common.process.User;
import ctldsim.protocol.job.GresItem;
import ctldsim.protocol.node.NextState;
import ctldsim.protocol.node.NodeFlag;
import ctldsim.protocol.node.NodeNotes;
import ctldsim.protocol.node.NodeOrder;
import ctldsim.protocol.node.NodeReason;
import ctldsim.protocol.node.NodeStatus;
import ctldsim.simulation.snapshot.text.ShowRecord;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads one record of {@code scontrol show nodes}. */
final class NodeReader {
  private static final Pattern SIGNATURE =
      Pattern.compile(" ?\\[([^\\[\\]@]*)@([^\\[\\]]*)](?=\\s*(\n|$))");

  private final Site site;
  private final ShowRecord record;
  private final String name;

  NodeReader(Site site, ShowRecord record) {
    this.site = site;
    this.record = record;
    this.name = record.get("NodeName");
  }

  /** Empty for a node that is left out. */
  Optional<ShownNode> read() {
    return declaration().map(this::readAs);
  }

  private Optional<NodeConf> declaration() {
    NodeConf declared = site.nodes().get(name);
    if (declared == null) {
      lose(
          DynamicNodeReader.isDynamic(record)
              ? "left out, because MaxNodeCount has no room for this dynamic node"
              : "left out, because slurm.conf has no such node");
    }
    return Optional.ofNullable(declared);
  }

  private ShownNode readAs(NodeConf declared) {
    compareHardware(declared);
    NodeConf conf =
        NodeConfBuilder.builder(declared)
            .weight(record.number("Weight", declared.weight()))
            .topology(record.find("Topology").orElse(declared.topology()))
            .features(
                record.has("AvailableFeatures")
                    ? record.list("AvailableFeatures")
                    : declared.features())
            .build();
    return ShownNodeBuilder.builder()
        .conf(conf)
        .status(status(declared))
        .nextState(nextState())
        .activeFeatures(
            record.has("ActiveFeatures") ? record.list("ActiveFeatures") : conf.features())
        .notes(notes(declared))
        .bootTime(site.past(record.moment("BootTime")))
        .lastBusy(site.past(record.moment("LastBusyTime")))
        .resumeAfter(record.moment("ResumeAfterTime"))
        .suspendTime(suspendTime())
        .allocatedCpus(OptionalLong.of(record.number("CPUAlloc", 0)))
        .location(record.location())
        .build();
  }

  /**
   * The text does not say whether ASAP drained a node with {@code nextstate=}, but its reason may.
   */
  private NextState nextState() {
    boolean byAsap = record.find("Reason").orElse("").startsWith("Reboot ASAP");
    return switch (record.find("NextState").orElse("")) {
      case "" -> NextState.NONE;
      case "DOWN" -> new NextState(NodeOrder.DOWN, byAsap);
      case "RESUME" -> new NextState(NodeOrder.RESUME, byAsap);
      default -> new NextState(null, /* undrains= */ true);
    };
  }

  private OptionalLong suspendTime() {
    if (record.is("SuspendTime", "INFINITE")) {
      return OptionalLong.of(SlurmTime.INFINITE);
    }
    long seconds = record.number("SuspendTime", -1);
    return seconds < 0 ? OptionalLong.empty() : OptionalLong.of(seconds);
  }

  private void compareHardware(NodeConf declared) {
    compare("CPUTot", record.number("CPUTot", declared.cpus()), declared.cpus());
    compare(
        "RealMemory", record.number("RealMemory", declared.realMemory()), declared.realMemory());
    String gres = record.find("Gres").orElse("").replaceAll("\\([^)]*\\)|:no_consume", "");
    long gpus =
        Splitter.on(',')
            .splitToStream(gres)
            .flatMap(item -> GresItem.parse(item).stream())
            .filter(GresItem::isGpu)
            .mapToLong(GresItem::count)
            .sum();
    compare("the number of GPUs", gpus, declared.gpus());
  }

  private void compare(String what, long shown, long declared) {
    if (shown != declared) {
      lose(what + " is " + shown + " here, but slurm.conf's " + declared + " is used");
    }
  }

  private NodeStatus status(NodeConf declared) {
    NodeStatus status =
        NodeStateWords.parse(
                record.get("State"), flag -> lose("the flag " + flag + " is not modelled"))
            .orElseThrow(() -> record.bad("State", "a node's state"))
            .withReason(record.find("Reason").map(this::reason).orElse(null));
    return declared.state() == NodeConf.State.CLOUD ? status.with(NodeFlag.CLOUD) : status;
  }

  /** Who gave a reason, and when, follows its first line. Further lines are indented. */
  private NodeReason reason(String printed) {
    Matcher signature = SIGNATURE.matcher(printed);
    if (!signature.find()) {
      return new NodeReason(printed, User.ROOT, site.now());
    }
    String text = printed.substring(0, signature.start()) + printed.substring(signature.end());
    long time = ShowRecord.parseMoment(signature.group(2)).orElse(Clock.UNSET);
    return new NodeReason(
        text.replaceAll("\n +", "\n"),
        site.users().named(signature.group(1)),
        time == Clock.UNSET ? site.now() : time);
  }

  private NodeNotes notes(NodeConf declared) {
    return NodeNotes.declaredBy(declared).toBuilder()
        .address(record.find("NodeAddr").orElse(declared.address()))
        .hostname(record.find("NodeHostName").orElse(declared.hostname()))
        .instanceId(record.find("InstanceId").orElse(""))
        .instanceType(record.find("InstanceType").orElse(""))
        .comment(record.find("Comment").orElse(""))
        .extra(record.find("Extra").orElse(""))
        .build();
  }

  private void lose(String text) {
    site.losses().add("node", name, record.location(), text);
  }
}
