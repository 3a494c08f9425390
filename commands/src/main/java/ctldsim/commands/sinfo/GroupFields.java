package ctldsim.commands.sinfo;

import static ctldsim.commands.show.NullText.orNull;

import com.google.common.base.Ascii;
import ctldsim.commands.layout.FieldTable;
import ctldsim.commands.show.PartitionText;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.PartitionConf;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.kernel.Clock;
import ctldsim.common.process.User;
import ctldsim.protocol.node.NodeReason;
import ctldsim.protocol.node.NodeStatus;
import ctldsim.protocol.node.NodeView;
import java.util.LongSummaryStatistics;
import java.util.function.Function;
import java.util.function.ToLongFunction;

/** What sinfo can print of a row. */
final class GroupFields {
  static final FieldTable<NodeGroup> TABLE = new FieldTable<>("Fields");

  private static final String NONE = "n/a";
  private static final String NO_LIMIT = "infinite";

  static {
    addPartition();
    addState();
    addHardware();
  }

  private GroupFields() {}

  private static void addPartition() {
    TABLE
        .add(
            "P|Partition PARTITION",
            "The partition; * marks the default",
            row -> row.conf().name() + (row.conf().isDefault() ? "*" : ""))
        .add("R|PartitionName PARTITION", "The partition, unmarked", row -> row.conf().name())
        .add(
            "a|Available AVAIL",
            "The partition's state",
            row -> Ascii.toLowerCase(row.conf().state().name()))
        .add("l|Time TIMELIMIT", "MaxTime", row -> limit(row.conf().maxTime()))
        .add(
            "L|DefaultTime DEFAULTTIME",
            "DefaultTime",
            row ->
                row.conf().defaultTime().isEmpty()
                    ? NONE
                    : limit(row.conf().defaultTime().getAsLong()))
        .add("s|Size JOB_SIZE", "MinNodes and MaxNodes", row -> jobSize(row.conf()))
        .add(
            "B|MaxCPUsPerNode MAX_CPUS_PER_NODE",
            "MaxCPUsPerNode",
            row -> count(row.conf().maxCpusPerNode(), "UNLIMITED"))
        .add("r|Root ROOT", "RootOnly", row -> row.conf().rootOnly() ? "yes" : "no")
        .add(
            "g|Groups GROUPS",
            "AllowGroups",
            row ->
                row.conf().allowGroups().isEmpty()
                    ? "all"
                    : String.join(",", row.conf().allowGroups()))
        .add(
            "h|OverSubscribe|Share OVERSUBSCRIBE",
            "OverSubscribe",
            row -> PartitionText.overSubscribe(row.conf()))
        .add("p|PriorityTier PRIO_TIER", "PriorityTier", row -> row.conf().priorityTier())
        .add(
            "I|PriorityJobFactor PRIO_JOB_FACTOR",
            "PriorityJobFactor",
            row -> row.conf().priorityJobFactor())
        .add("M|PreemptMode PREEMPT_MODE", "PreemptMode", row -> row.partition().preemptMode())
        .fixed("all", "S|AllocNodes ALLOCNODES")
        .fixed("N/A", "V|Cluster CLUSTER");
  }

  private static void addState() {
    TABLE
        .add("N|NodeList NODELIST", "The nodes", names(NodeView::name))
        .add("n|NodeHost HOSTNAMES", "Their host names", names(node -> node.notes().hostname()))
        .add("o|NodeAddr NODE_ADDR", "Their addresses", names(node -> node.notes().address()))
        .add("D|Nodes NODES", "How many they are", row -> row.nodes().size())
        .add(
            "A|NodeAI NODES(A/I)",
            "Nodes allocated and idle",
            row -> row.nodeTally().allocatedAndIdle())
        .add(
            "F|NodeAIOT NODES(A/I/O/T)",
            "Nodes allocated, idle, other and in all",
            row -> row.nodeTally().withTotal())
        .add(
            "C|CPUsState CPUS(A/I/O/T)",
            "CPUs allocated, idle, other and in all",
            row -> row.cpuTally().withTotal())
        .add("t|StateCompact STATE", "The state, short", state(NodeStateText::compact))
        .add("T|StateLong STATE", "The state", state(NodeStateText::full))
        .add(
            "StateComplete STATECOMPLETE",
            "The state with all its flags",
            state(status -> Ascii.toLowerCase(status.text())))
        .add(
            "E|Reason REASON",
            "Why they are out of service",
            row -> row.reason().map(NodeReason::text).orElse("none"))
        .add(
            "H|TimeStamp TIMESTAMP",
            "Since when",
            row -> row.style().moment(row.reason().map(NodeReason::time).orElse(Clock.UNSET)))
        .add("u|User USER", "Who said so", reasonUser(User::name))
        .add(
            "U|UserLong USER",
            "Who said so, with the uid",
            reasonUser(user -> user.name() + "(" + user.uid() + ")"))
        .add(
            "i|Reservation RESERVATION",
            "The reservation that they are in now",
            row -> row.text(NodeView::reservation))
        .add("Comment COMMENT", "Their comment", text(node -> node.notes().comment()))
        .add("Extra EXTRA", "Their Extra", text(node -> node.notes().extra()))
        .add("AllocMem ALLOCMEM", "MiB allocated on each", NodeGroup::allocatedMemory)
        .add("GresUsed GRES_USED", "GRES allocated on each", text(NodeView::gresUsed))
        .add(
            "v|Version VERSION",
            "The version of slurmd",
            row ->
                row.first().map(NodeView::slurmd).map(NodeView.SlurmdReport::version).orElse("N/A"))
        .fixed("0.00", "O|CPUsLoad CPU_LOAD")
        .notModelled("Port");
  }

  private static void addHardware() {
    TABLE
        .add(
            "c|CPUs CPUS",
            "CPUs of each; + marks the least of several",
            row -> least(row, NodeConf::cpus))
        .add("X|Sockets SOCKETS", "Sockets of each", row -> least(row, NodeConf::sockets))
        .add("Y|Cores CORES", "Cores in a socket", row -> least(row, NodeConf::coresPerSocket))
        .add("Z|Threads THREADS", "Threads in a core", row -> least(row, NodeConf::threadsPerCore))
        .add("z|SocketCoreThread S:C:T", "Sockets, cores and threads", GroupFields::topology)
        .add("m|Memory MEMORY", "RealMemory", row -> least(row, NodeConf::realMemory))
        .add(
            "e|FreeMem FREE_MEM",
            "All the memory of nodes that have registered, since jobs use none",
            GroupFields::freeMemory)
        .add("d|Disk TMP_DISK", "TmpDisk", row -> least(row, NodeConf::tmpDisk))
        .add("w|Weight WEIGHT", "Weight", row -> least(row, NodeConf::weight))
        .add(
            "f|Features AVAIL_FEATURES",
            "Their features",
            text(node -> String.join(",", node.conf().features())))
        .add(
            "b|features_act ACTIVE_FEATURES",
            "Their active features",
            text(node -> String.join(",", node.activeFeatures())))
        .add("G|Gres GRES", "Their GRES", text(NodeView::gres));
  }

  private static String limit(long seconds) {
    return seconds == SlurmTime.INFINITE ? NO_LIMIT : SlurmTime.compact(seconds);
  }

  private static String count(int count, String unlimited) {
    return count == PartitionConf.UNLIMITED ? unlimited : Integer.toString(count);
  }

  private static String jobSize(PartitionConf partition) {
    int least = Math.max(1, partition.minNodes());
    return least
        + (least == partition.maxNodes() ? "" : "-" + count(partition.maxNodes(), NO_LIMIT));
  }

  private static Function<NodeGroup, Object> names(Function<NodeView, String> name) {
    return row -> HostList.compressSorted(row.names(name));
  }

  private static Function<NodeGroup, Object> state(Function<NodeStatus, String> word) {
    return row -> row.status().map(word).orElse(NONE);
  }

  private static Function<NodeGroup, Object> text(Function<NodeView, String> value) {
    return row -> orNull(row.text(value));
  }

  /** A node with no reason shows uid 0 until its first registration clears that. */
  private static Function<NodeGroup, Object> reasonUser(Function<User, String> name) {
    return row ->
        row.reason()
            .map(reason -> name.apply(reason.user()))
            .orElse(isRegistered(row) ? "Unknown" : name.apply(User.ROOT));
  }

  private static boolean isRegistered(NodeGroup row) {
    return row.first().map(NodeView::slurmd).isPresent();
  }

  private static String least(NodeGroup row, ToLongFunction<NodeConf> amount) {
    LongSummaryStatistics range = row.range(amount);
    return range.getMin() + (range.getMin() == range.getMax() ? "" : "+");
  }

  private static String topology(NodeGroup row) {
    return String.join(
        ":",
        least(row, NodeConf::sockets),
        least(row, NodeConf::coresPerSocket),
        least(row, NodeConf::threadsPerCore));
  }

  private static String freeMemory(NodeGroup row) {
    return row.freeMemory()
        .map(
            range ->
                range.getMin() + (range.getMin() == range.getMax() ? "" : "-" + range.getMax()))
        .orElse("N/A");
  }
}
