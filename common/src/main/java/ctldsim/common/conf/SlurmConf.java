package ctldsim.common.conf;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import ctldsim.common.error.SourceLocation;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.process.User;
import ctldsim.common.topology.Topologies;
import ctldsim.common.version.SlurmVersion;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** What slurm.conf says, with Slurm's defaults for what it leaves out. */
public final class SlurmConf {
  /** Made up, for a SlurmUser other than root. */
  private static final int SLURM_UID = 64_030;

  private final GlobalSettings settings;
  private final DeclaredNodes nodes;
  private final ImmutableList<PartitionConf> partitions;
  private final ImmutableList<PowerAction> powerActions;
  private final HelpersConf helpers;
  private final SlurmVersion version;

  // Parsed once, because the controller asks at every event.
  private final Map<ConfKey, Long> numbers = new EnumMap<>(ConfKey.class);
  private final Map<ConfWord, Long> wordNumbers = new EnumMap<>(ConfWord.class);
  private final Map<ConfWord, Boolean> words = new EnumMap<>(ConfWord.class);
  private @Nullable McsSettings mcs;
  private final Map<ConfKey, Options> options = new EnumMap<>(ConfKey.class);
  private final Map<ConfKey, ImmutableList<String>> lists = new EnumMap<>(ConfKey.class);

  SlurmConf(
      GlobalSettings settings,
      DeclaredNodes nodes,
      List<PartitionConf> partitions,
      List<PowerAction> powerActions,
      HelpersConf helpers,
      SlurmVersion version) {
    this.settings = settings;
    this.nodes = nodes;
    this.partitions = ImmutableList.copyOf(partitions);
    this.powerActions = ImmutableList.copyOf(powerActions);
    this.helpers = helpers;
    this.version = version;
  }

  /** In node order. */
  public ImmutableList<NodeConf> nodes() {
    return nodes.nodes();
  }

  /** In the order of the file. */
  public ImmutableList<PartitionConf> partitions() {
    return partitions;
  }

  /** The nodes of each NodeSet, in node order. */
  public Map<String, List<String>> nodeSets() {
    return nodes.sets();
  }

  /**
   * The names that the words of a host list stand for, each once, if the cluster has the nodes
   * {@code present}. A word that is no NodeSet, ALL or function such as {@code feature{x}} stands
   * for itself.
   */
  public ImmutableList<String> resolve(List<String> words, List<NodeConf> present) {
    return words.stream()
        .flatMap(word -> nodes.resolve(word, present))
        .distinct()
        .collect(ImmutableList.toImmutableList());
  }

  /** As the files have them. */
  public Topologies topologies() {
    return nodes.topologies;
  }

  /** The same for a cluster that has the nodes {@code present}, each with its own Topology. */
  public Topologies topologiesWith(List<NodeConf> present) {
    return nodes.topologiesWith(present);
  }

  /** How many nodes the cluster may have, those of this file included. */
  public long maxNodeCount() {
    return Math.max(number(ConfKey.MAX_NODE_COUNT), nodes().size());
  }

  /** Whether MaxNodeCount leaves room for nodes that this file does not declare. */
  public boolean allowsDynamicNodes() {
    return maxNodeCount() > nodes().size();
  }

  /** A numeric key; {@code SlurmTime.INFINITE} for UNLIMITED. A duration is given in seconds. */
  public long number(ConfKey key) {
    Long known = numbers.get(key);
    return known != null ? known : numbers.computeIfAbsent(key, settings::number);
  }

  /** A duration, whatever unit the file uses for it; maybe {@code SlurmTime.INFINITE}. */
  public long seconds(ConfKey key) {
    return number(key);
  }

  /** A key that is YES or NO, or 1 or 0. */
  public boolean flag(ConfKey key) {
    return number(key) != 0;
  }

  /** The value, or else the default, with keywords spelled as {@code scontrol} prints them. */
  public Optional<String> text(ConfKey key) {
    return Optional.ofNullable(Strings.emptyToNull(settings.get(key).value()));
  }

  public McsSettings mcs() {
    if (mcs == null) {
      mcs = McsSettings.of(this);
    }
    return mcs;
  }

  public String clusterName() {
    return text(ConfKey.CLUSTER_NAME).orElseThrow();
  }

  public User slurmUser() {
    String name = text(ConfKey.SLURM_USER).orElse(User.ROOT.name());
    return name.equals(User.ROOT.name()) ? User.ROOT : new User(name, SLURM_UID);
  }

  /** Whether the file gives the key a value. A plugin called none is no value. */
  public boolean isSet(ConfKey key) {
    return settings.written(key).isPresent();
  }

  /** The line that gave the key its value. */
  public Optional<SourceLocation> location(ConfKey key) {
    return settings.written(key).map(Setting::location);
  }

  /** The value cut at its commas. */
  public ImmutableList<String> list(ConfKey key) {
    return lists.computeIfAbsent(key, unused -> settings.get(key).list());
  }

  /** Whether the word is in the value of its key. */
  public boolean has(ConfWord word) {
    Boolean known = words.get(word);
    return known != null
        ? known
        : words.computeIfAbsent(word, unread -> options(word.key()).has(word.spelling()));
  }

  /** The word's number, or its default where the file gives none that Slurm accepts. */
  public long number(ConfWord word) {
    Long known = wordNumbers.get(word);
    return known != null ? known : wordNumbers.computeIfAbsent(word, this::readNumber);
  }

  private long readNumber(ConfWord word) {
    long number = options(word.key()).number(word.spelling(), word.fallback());
    return word.accepts(number) ? number : word.fallback();
  }

  /** What follows {@code word=}, as it is written. */
  public Optional<String> text(ConfWord word) {
    return options(word.key()).text(word.spelling());
  }

  /** Whether jobs are given memory as they are given CPUs: a {@code CR_*_Memory} is set. */
  public boolean consumesMemory() {
    return has(ConfWord.CR_CORE_MEMORY)
        || has(ConfWord.CR_CPU_MEMORY)
        || has(ConfWord.CR_SOCKET_MEMORY);
  }

  private Options options(ConfKey key) {
    return options.computeIfAbsent(key, unused -> Options.parse(settings.get(key).value()));
  }

  /** The cluster's PreemptMode. Its GANG, WITHIN and PRIORITY are in {@link ConfWord}. */
  public PreemptMode preemptMode() {
    return PreemptModes.modeOf(settings.get(ConfKey.PREEMPT_MODE).value());
  }

  /** For how many seconds the Prolog may run; maybe {@code SlurmTime.INFINITE}. */
  public long prologTimeout() {
    return scriptTimeout(ConfKey.PROLOG_TIMEOUT);
  }

  /** For how many seconds the Epilog may run; maybe {@code SlurmTime.INFINITE}. */
  public long epilogTimeout() {
    return scriptTimeout(ConfKey.EPILOG_TIMEOUT);
  }

  /** For how many seconds HealthCheckProgram may run. */
  public long healthCheckTimeout() {
    long seconds = seconds(ConfKey.HEALTH_CHECK_TIMEOUT);
    return seconds == 0 ? GlobalRules.HEALTH_CHECK_TIMEOUT : seconds;
  }

  /** Whether there is a HealthCheckProgram, and an occasion on which it runs. */
  public boolean checksHealth() {
    return isSet(ConfKey.HEALTH_CHECK_PROGRAM)
        && (seconds(ConfKey.HEALTH_CHECK_INTERVAL) > 0
            || has(ConfWord.CHECK_START_ONLY)
            || has(ConfWord.CHECK_REBOOT_ONLY));
  }

  private long scriptTimeout(ConfKey own) {
    long seconds = number(isSet(own) ? own : ConfKey.PROLOG_EPILOG_TIMEOUT);
    // The default, 65534, stands for no limit.
    return seconds >= Setting.MAX_SHORT - 1 ? SlurmTime.INFINITE : seconds;
  }

  /** The partition's DefMemPerCPU or DefMemPerNode, or else the cluster's. */
  public Optional<MemorySpec> defaultMemory(PartitionConf partition) {
    return memory(partition.defaultMemory(), ConfKey.DEF_MEM_PER_CPU, ConfKey.DEF_MEM_PER_NODE);
  }

  /** The partition's MaxMemPerCPU or MaxMemPerNode, or else the cluster's. */
  public Optional<MemorySpec> maxMemory(PartitionConf partition) {
    return memory(partition.maxMemory(), ConfKey.MAX_MEM_PER_CPU, ConfKey.MAX_MEM_PER_NODE);
  }

  private Optional<MemorySpec> memory(@Nullable MemorySpec own, ConfKey perCpu, ConfKey perNode) {
    Optional<MemorySpec> found =
        own != null ? Optional.of(own) : memory(MemorySpec.Per.NODE, perNode);
    return found.isPresent() ? found : memory(MemorySpec.Per.CPU, perCpu);
  }

  private Optional<MemorySpec> memory(MemorySpec.Per per, ConfKey key) {
    long mebibytes = number(key);
    return mebibytes == 0 || mebibytes == SlurmTime.INFINITE
        ? Optional.empty()
        : Optional.of(new MemorySpec(per, mebibytes));
  }

  /** The PowerAction lines. */
  public ImmutableList<PowerAction> powerActions() {
    return powerActions;
  }

  public Optional<PowerAction> powerAction(String name) {
    return powerActions.stream().filter(action -> action.isNamed(name)).findFirst();
  }

  /** What a key such as RebootProgram stands for, whether it gives a PowerAction or a path. */
  public Optional<PowerAction> program(ConfKey key) {
    boolean onController = key != ConfKey.REBOOT_PROGRAM || has(ConfWord.REBOOT_FROM_CONTROLLER);
    return text(key)
        .map(
            value ->
                powerAction(value)
                    .orElseGet(
                        () -> new PowerAction(key.spelling(), onController, ImmutableList.of())));
  }

  /** helpers.conf, which has no features unless NodeFeaturesPlugins asks for it. */
  public HelpersConf helpers() {
    return helpers;
  }

  /** Whether both programs are set, and there is a SuspendTime. */
  public boolean savesPower() {
    return isSet(ConfKey.RESUME_PROGRAM) && isSet(ConfKey.SUSPEND_PROGRAM) && hasSuspendTime();
  }

  /** Whether the cluster, a partition or a node has a finite SuspendTime. */
  public boolean hasSuspendTime() {
    return seconds(ConfKey.SUSPEND_TIME) != SlurmTime.INFINITE
        || partitions.stream().anyMatch(partition -> isFinite(partition.suspendTime()))
        || nodes().stream().anyMatch(node -> isFinite(node.suspendTime()));
  }

  /**
   * The lines of {@code scontrol show config}, in order. BOOT_TIME and NEXT_JOB_ID are those of a
   * controller that has just started, for the caller to replace.
   */
  public Map<String, String> shown() {
    return ShownConfig.of(this, version);
  }

  SlurmVersion version() {
    return version;
  }

  DeclaredNodes nodeTable() {
    return nodes;
  }

  private static boolean isFinite(OptionalLong seconds) {
    return seconds.orElse(SlurmTime.INFINITE) != SlurmTime.INFINITE;
  }
}
