package ctldsim.nodesim.slurmd;

import com.google.common.base.Ascii;
import com.google.common.math.IntMath;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.conf.ConfigText;
import ctldsim.common.conf.GresConf;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.PartitionConf;
import ctldsim.common.conf.SiteConfig;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.gres.GresInventory;
import ctldsim.common.version.SlurmVersion;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** What every slurmd needs of one version of the configuration, worked out once for all. */
public final class SlurmdConfig {
  private final SiteConfig config;
  private final Map<String, NodeConf> nodes = new HashMap<>();
  private final Map<String, Integer> shareCounts = new HashMap<>();
  private final IdentityHashMap<ConfigText, GresConf> ownGresConfs = new IdentityHashMap<>();
  final Set<String> filesWarnedOf = new HashSet<>();
  final long killWait;
  final boolean hasProlog;
  final boolean runsPrologAtAllocation;
  final boolean defersBatch;
  final boolean hasEpilog;
  final boolean consumesMemory;
  final boolean configOverrides;
  final boolean hasCgroupTasks;
  final boolean pinsTasks;

  private final Map<List<?>, LedgerAdapter> adapters = new HashMap<>();

  public SlurmdConfig(SiteConfig config) {
    this.config = config;
    SlurmConf slurm = config.slurm();
    slurm.nodes().forEach(node -> nodes.put(node.name(), node));
    for (PartitionConf partition : slurm.partitions()) {
      if (partition.shareCount() > 1) {
        partition
            .nodes()
            .forEach(node -> shareCounts.merge(node, partition.shareCount(), Integer::sum));
      }
    }
    killWait = slurm.seconds(ConfKey.KILL_WAIT);
    hasProlog = slurm.isSet(ConfKey.PROLOG);
    runsPrologAtAllocation = hasProlog && slurm.has(ConfWord.PROLOG_ALLOC);
    defersBatch = slurm.has(ConfWord.PROLOG_DEFER_BATCH) && !slurm.has(ConfWord.PROLOG_NO_HOLD);
    hasEpilog = slurm.isSet(ConfKey.EPILOG);
    consumesMemory = slurm.consumesMemory();
    configOverrides = slurm.has(ConfWord.CONFIG_OVERRIDES);
    hasCgroupTasks = mentions(ConfKey.TASK_PLUGIN, "cgroup");
    pinsTasks = mentions(ConfKey.TASK_PLUGIN, "affinity");
  }

  private boolean mentions(ConfKey key, String word) {
    return Ascii.toLowerCase(config.slurm().text(key).orElse("")).contains(word);
  }

  /** Nodes that are alike have the same one. */
  LedgerAdapter adapterFor(NodeConf node, String architecture, List<GresInventory> gres) {
    int cpus = IntMath.saturatedMultiply(node.cpus(), shareCount(node.name()));
    long memory = consumesMemory ? node.realMemory() : 0;
    return adapters.computeIfAbsent(
        List.of(architecture, cpus, memory, node.tmpDisk(), gres),
        unused ->
            new LedgerAdapter(architecture, cpus, memory, node.tmpDisk(), gres, consumesMemory));
  }

  public SiteConfig config() {
    return config;
  }

  public Optional<NodeConf> node(String name) {
    return Optional.ofNullable(nodes.get(name));
  }

  /** How many jobs may share each of the node's CPUs. A dynamic node may be in any partition. */
  private int shareCount(String node) {
    if (nodes.containsKey(node)) {
      return shareCounts.getOrDefault(node, 1);
    }
    IntStream counts = config.slurm().partitions().stream().mapToInt(PartitionConf::shareCount);
    return Math.max(1, counts.filter(count -> count > 1).sum());
  }

  /** Reads a node's own gres.conf, which can include nothing. */
  public GresConf parse(ConfigText text, SlurmVersion version) {
    return ownGresConfs.computeIfAbsent(
        text, unused -> GresConf.parse(text, name -> Optional.empty(), version));
  }
}
