package ctldsim.runner.check;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.ExcludedNodes;
import ctldsim.common.conf.GresMerge;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.PartitionConf;
import ctldsim.common.conf.Remark;
import ctldsim.common.conf.SiteConfig;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.error.SourceLocation;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.version.Behaviour;
import ctldsim.common.version.SlurmVersion;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** A configuration under one version of Slurm, with the questions that several findings ask. */
final class CheckedSite {
  /** A node, and a partition through which a job can reach it. */
  record Target(PartitionConf partition, NodeConf node) {}

  private static final int WIDEST_NAMES = 80;

  private final SiteConfig config;
  private final SlurmVersion version;
  private final SiteDatabase database;
  private final boolean savesPower;
  private final Set<String> neverSuspended;
  private final Map<String, NodeConf> nodes;
  private final ListMultimap<String, PartitionConf> partitionsByNode = ArrayListMultimap.create();
  private final ListMultimap<SourceLocation, NodeConf> nodesByLine;

  CheckedSite(SiteConfig config, SlurmVersion version, SiteDatabase database) {
    this.config = config;
    this.database = database;
    this.version = version;
    this.savesPower = config.slurm().savesPower();
    this.neverSuspended =
        savesPower ? ExcludedNodes.of(config.slurm()).always() : ImmutableSet.of();
    this.nodes = Maps.uniqueIndex(config.slurm().nodes(), NodeConf::name);
    this.nodesByLine = Multimaps.index(config.slurm().nodes(), NodeConf::location);
    for (PartitionConf partition : config.slurm().partitions()) {
      partition.nodes().forEach(name -> partitionsByNode.put(name, partition));
    }
  }

  SiteConfig config() {
    return config;
  }

  SlurmConf conf() {
    return config.slurm();
  }

  SlurmVersion version() {
    return version;
  }

  SiteDatabase database() {
    return database;
  }

  boolean savesPower() {
    return savesPower;
  }

  Stream<Remark> remarks(Remark.Kind kind) {
    return config.remarks().stream().filter(remark -> remark.kind() == kind);
  }

  List<NodeConf> declaredAt(SourceLocation line) {
    return nodesByLine.get(line);
  }

  /** The nodes for which {@code question} has an answer, grouped by that answer. */
  <K> Stream<Map.Entry<K, List<NodeConf>>> nodesBy(Function<NodeConf, Optional<K>> question) {
    Map<K, List<NodeConf>> groups = new LinkedHashMap<>();
    for (NodeConf node : conf().nodes()) {
      question
          .apply(node)
          .ifPresent(
              answer -> groups.computeIfAbsent(answer, unused -> new ArrayList<>()).add(node));
    }
    return groups.entrySet().stream();
  }

  Stream<NodeConf> nodesOf(PartitionConf partition) {
    return partition.nodes().stream().map(name -> requireNonNull(nodes.get(name)));
  }

  static boolean isCloud(NodeConf node) {
    return node.state() == NodeConf.State.CLOUD;
  }

  /** Whether what gres.conf says of this node keeps slurmctld from starting. */
  boolean stopsController(NodeConf node) {
    return isCloud(node)
        && version.has(Behaviour.SHARDS_NEED_GPU_FILES)
        && GresMerge.mergeWithoutHardware(node, config.gres()).fatal().isPresent();
  }

  /** Whether power saving ever boots the node. */
  boolean isBootedOnDemand(NodeConf node) {
    long suspendTime =
        node.suspendTime()
            .orElseGet(() -> timer(node, ConfKey.SUSPEND_TIME, PartitionConf::suspendTime));
    return savesPower
        && (isCloud(node)
            || (suspendTime != SlurmTime.INFINITE && !neverSuspended.contains(node.name())));
  }

  long resumeTimeout(NodeConf node) {
    return timer(node, ConfKey.RESUME_TIMEOUT, PartitionConf::resumeTimeout);
  }

  long suspendTimeout(NodeConf node) {
    return timer(node, ConfKey.SUSPEND_TIMEOUT, PartitionConf::suspendTimeout);
  }

  private long timer(NodeConf node, ConfKey key, Function<PartitionConf, OptionalLong> own) {
    return decidingPartition(node, own)
        .map(own)
        .orElse(OptionalLong.empty())
        .orElseGet(() -> conf().seconds(key));
  }

  /** Of the node's partitions that set a power timer, the one with the largest value. */
  Optional<PartitionConf> decidingPartition(
      NodeConf node, Function<PartitionConf, OptionalLong> own) {
    return partitionsByNode.get(node.name()).stream()
        .filter(partition -> own.apply(partition).isPresent())
        .max(Comparator.comparingLong(partition -> own.apply(partition).orElseThrow()));
  }

  /** The line of the first of these keys that is set. */
  Optional<SourceLocation> lineOf(ConfKey... keys) {
    return Arrays.stream(keys).flatMap(key -> conf().location(key).stream()).findFirst();
  }

  /** Whether the node is there to take jobs when the controller starts. */
  static boolean isInService(NodeConf node) {
    return switch (node.state()) {
      case UNKNOWN, IDLE, CLOUD -> true;
      case FUTURE, DOWN, DRAIN, FAIL -> false;
    };
  }

  /** Whether a job that is sent to the node gets to run. */
  boolean runsJobs(NodeConf node) {
    return isInService(node)
        && (savesPower || !isCloud(node))
        && GresFault.of(node, config.gres()).filter(GresFault::makesNodeUnusable).isEmpty();
  }

  /** Where a job could be sent to one of these nodes. */
  Stream<Target> targetsOn(List<NodeConf> wanted) {
    return wanted.stream()
        .filter(CheckedSite::isInService)
        .flatMap(
            node ->
                partitionsByNode.get(node.name()).stream()
                    .filter(CheckedSite::isOpen)
                    .map(partition -> new Target(partition, node)));
  }

  static boolean isOpen(PartitionConf partition) {
    return partition.state() == PartitionConf.State.UP
        && !partition.requiresReservation()
        && partition.minNodes() <= 1;
  }

  /** Whether a job of one CPU leaves the rest of the node to other jobs. */
  boolean isShared(PartitionConf partition, NodeConf node) {
    boolean bySocket = selectParameters(partition).contains("CR_SOCKET");
    return partition.overSubscribe() != PartitionConf.OverSubscribe.EXCLUSIVE
        && !conf().text(ConfKey.SELECT_TYPE).orElse("").endsWith("linear")
        && (bySocket ? node.sockets() : node.cores() - node.specialCores()) > 1;
  }

  /** The SelectTypeParameters that hold in the partition, in upper case. */
  String selectParameters(PartitionConf partition) {
    return Ascii.toUpperCase(
        Objects.requireNonNullElse(
            partition.selectTypeParameters(),
            conf().text(ConfKey.SELECT_TYPE_PARAMETERS).orElse("")));
  }

  static String names(List<NodeConf> nodes) {
    String list = HostList.compress(Lists.transform(nodes, NodeConf::name));
    return list.length() <= WIDEST_NAMES || nodes.size() == 1
        ? list
        : nodes.get(0).name() + " and " + (nodes.size() - 1) + " more";
  }

  /** "partition a", or "partitions a, b". */
  static String partitionNames(List<PartitionConf> partitions) {
    String list = String.join(", ", Lists.transform(partitions, PartitionConf::name));
    if (partitions.size() == 1) {
      return "partition " + list;
    }
    return "partitions "
        + (list.length() <= WIDEST_NAMES
            ? list
            : partitions.get(0).name() + " and " + (partitions.size() - 1) + " more");
  }
}
