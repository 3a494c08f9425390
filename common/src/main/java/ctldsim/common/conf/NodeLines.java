package ctldsim.common.conf;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import ctldsim.common.format.Amounts;
import ctldsim.common.gres.GresSpec;
import ctldsim.common.hostlist.HostList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/** Turns NodeName and DownNodes lines into nodes. */
final class NodeLines {
  /** Slurm's own limit. */
  static final int MAX_NODES = 65_536;

  private static final CharMatcher DIGIT = CharMatcher.inRange('0', '9');

  private final List<String> gresTypes;
  private final Reading reading;
  private final Map<String, NodeConf> nodes = new LinkedHashMap<>();

  NodeLines(List<String> gresTypes, Reading reading) {
    this.gresTypes = gresTypes;
    this.reading = reading;
  }

  void declare(DefaultedLines.Line line) {
    Setting head = line.name();
    if (head.hasValue("ALL")) {
      throw head.refusal(
          "'" + head.value() + "' is a reserved word disallowed for use with NodeName", null);
    }
    List<String> names = reading.hosts(head);
    if (names.isEmpty()) {
      throw head.refusal("Empty NodeName in config.", null);
    }
    if (nodes.size() + names.size() > MAX_NODES) {
      throw head.refusal("a cluster may have at most " + MAX_NODES + " nodes", null);
    }
    List<String> hostnames = oneForEach(line, "NodeHostname", names);
    List<String> addresses = oneForEach(line, "NodeAddr", hostnames);
    NodeConfBuilder shared = shared(line);
    for (int index = 0; index < names.size(); index++) {
      String name = names.get(index);
      NodeConf node =
          shared.name(name).hostname(hostnames.get(index)).address(addresses.get(index)).build();
      NodeConf earlier = nodes.putIfAbsent(name, node);
      if (earlier != null) {
        throw head.refusal(
            "Duplicated NodeName " + name + " in the config file",
            "it is first declared at " + earlier.location());
      }
    }
  }

  void setDown(ConfLine line) {
    Map<String, Setting> settings = LineKeys.DOWN_NODES.index(line.rest(), reading);
    Setting written = settings.get("State");
    Optional<NodeConf.State> state =
        written == null ? Optional.of(NodeConf.State.DOWN) : state(written);
    if (state.isEmpty()) {
      reading.error(
          line.head().location(), "Invalid State \"" + requireNonNull(written).value() + "\"");
      return;
    }
    Setting reason = settings.get("Reason");
    for (String name : reading.hosts(line.head())) {
      NodeConf node = nodes.get(name);
      if (node == null) {
        reading.error(line.head().location(), "DownNode \"" + name + "\" does not exist!");
        continue;
      }
      nodes.put(
          name,
          NodeConfBuilder.builder(node)
              .state(state.get() == NodeConf.State.UNKNOWN ? node.state() : state.get())
              .reason(reason == null ? "Set in slurm.conf" : reason.value())
              .build());
    }
  }

  ImmutableList<NodeConf> asWritten() {
    return ImmutableList.copyOf(nodes.values());
  }

  ImmutableList<NodeConf> inNodeOrder() {
    return ImmutableList.sortedCopyOf(
        Comparator.comparing(NodeConf::name, HostList.ORDER), nodes.values());
  }

  /** What all nodes of the line have in common. */
  private NodeConfBuilder shared(DefaultedLines.Line line) {
    CpuShape shape = CpuShape.of(line, reading);
    long memory = number(line, "RealMemory", Setting.MAX_LARGE, 1);
    long reserved = number(line, "MemSpecLimit", Setting.MAX_LARGE, 0);
    if (reserved >= memory) {
      reading.error(
          line.name().location(),
          "NodeNames="
              + line.name().value()
              + " MemSpecLimit="
              + reserved
              + " is invalid, reset to 0");
      reserved = 0;
    }
    int specialCores = shape.specialCores(line, reading);
    return NodeConfBuilder.builder()
        .cpus(shape.cpus())
        .boards(shape.boards())
        .sockets(shape.sockets())
        .coresPerSocket(shape.coresPerSocket())
        .threadsPerCore(shape.threadsPerCore())
        .specialCores(specialCores)
        .specialCpus(shape.specialCpus(line, specialCores))
        .restrictedCoresPerGpu((int) number(line, "RestrictedCoresPerGPU", Character.MAX_VALUE, 0))
        .cpuBind(line.get("CpuBind").map(CpuBind::of).orElse(CpuBind.OFF))
        .realMemory(memory)
        .memSpecLimit(reserved)
        .tmpDisk(number(line, "TmpDisk", Setting.MAX_NUMBER, 0))
        .weight(Math.min(number(line, "Weight", Setting.MAX_NUMBER, 1), Setting.MAX_NUMBER - 1))
        .features(line.get("Feature").map(Setting::list).orElse(ImmutableList.of()))
        .gres(
            line.get("Gres").map(setting -> gres(setting, line.name())).orElse(ImmutableList.of()))
        .state(
            line.get("State")
                .map(setting -> validState(setting, line.name()))
                .orElse(NodeConf.State.UNKNOWN))
        .reason(line.get("Reason").map(Setting::value).orElse(null))
        .suspendTime(line.get("SuspendTime").stream().mapToLong(Setting::idleTime).findFirst())
        .topology(line.get("Topology").map(Setting::value).orElse(null))
        .location(line.name().location());
  }

  private static long number(DefaultedLines.Line line, String key, long most, long fallback) {
    return line.get(key).map(setting -> setting.finiteNumber(most)).orElse(fallback);
  }

  private List<String> oneForEach(DefaultedLines.Line line, String key, List<String> fallback) {
    List<String> values = line.get(key).<List<String>>map(reading::hosts).orElse(fallback);
    if (values.size() == 1) {
      return Collections.nCopies(fallback.size(), values.get(0));
    }
    if (values.size() != fallback.size()) {
      throw line.name()
          .refusal(
              key + " count must equal that of NodeName records or there must be no more than one",
              "it lists " + values.size() + " for " + fallback.size() + " nodes");
    }
    return values;
  }

  boolean isState(Setting setting) {
    return state(setting).isPresent();
  }

  private NodeConf.State validState(Setting state, Setting head) {
    return state(state)
        .orElseThrow(
            () ->
                state.refusal(
                    "Invalid state " + state.value() + " from " + head.value(),
                    "write UNKNOWN, CLOUD, FUTURE, DOWN, DRAIN or FAIL"));
  }

  private Optional<NodeConf.State> state(Setting setting) {
    String word = setting.upperCase();
    if (word.startsWith("EXTERNAL")) {
      reading.notModelled(setting.location(), "State=EXTERNAL", "it is simulated as FUTURE");
      return Optional.of(NodeConf.State.FUTURE);
    }
    return Arrays.stream(NodeConf.State.values())
        .filter(
            state ->
                switch (state) {
                  case CLOUD, DRAIN, FAIL -> word.startsWith(state.name());
                  case UNKNOWN, IDLE, FUTURE, DOWN -> word.equals(state.name());
                })
        .findFirst();
  }

  ImmutableList<GresSpec> gres(Setting setting, Setting head) {
    ImmutableList.Builder<GresSpec> specs = ImmutableList.builder();
    for (String entry : setting.list()) {
      GresSpec spec = gresSpec(entry, setting);
      if (gresTypes.contains(spec.name())) {
        specs.add(spec);
        continue;
      }
      reading.warn(
          setting.location(),
          "Slurm drops the GRES " + spec.name() + ", because GresTypes lacks it");
      reading.remark(Remark.Kind.GRES_DROPPED, head.location(), spec.name());
      if (!gresTypes.isEmpty()) {
        reading.error("Invalid GRES configured on node " + head.value() + ": " + entry);
      }
    }
    return specs.build();
  }

  /** Reads {@code name[:type][:no_consume][:count]}. */
  private static GresSpec gresSpec(String entry, Setting setting) {
    // Output of slurmd -C or scontrol, pasted with its (S:0-1), is accepted.
    List<String> parts =
        new ArrayList<>(
            Splitter.on(':')
                .splitToList(entry.contains("(") ? entry.substring(0, entry.indexOf('(')) : entry));
    String name = parts.remove(0);
    boolean noConsume = parts.remove("no_consume");
    OptionalLong count = OptionalLong.of(1);
    if (!parts.isEmpty() && DIGIT.indexIn(parts.get(parts.size() - 1)) == 0) {
      count = Amounts.parseCount(parts.remove(parts.size() - 1));
    }
    if (count.isEmpty() || parts.size() > 1 || parts.contains("")) {
      throw setting.refusal(
          "Bad GRES configuration: " + entry, "write name[:type][:no_consume]:count");
    }
    if (name.equals(GresSpec.GPU) && count.getAsLong() > GresLine.MAX_FILES) {
      throw setting.refusal("a node may have at most " + GresLine.MAX_FILES + " GPUs", null);
    }
    return new GresSpec(name, parts.isEmpty() ? null : parts.get(0), count.getAsLong(), noConsume);
  }
}
