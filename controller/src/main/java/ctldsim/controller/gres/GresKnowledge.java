package ctldsim.controller.gres;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.ImmutableIntArray;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.GresConf;
import ctldsim.common.conf.GresMerge;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.NodeConfBuilder;
import ctldsim.common.error.InputException;
import ctldsim.common.error.NotModelledException;
import ctldsim.common.gres.GresDevice;
import ctldsim.common.gres.GresInventory;
import ctldsim.common.gres.GresSpec;
import ctldsim.common.hostlist.Ranges;
import ctldsim.common.version.Behaviour;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeGres;
import ctldsim.controller.state.Context;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.node.NodeFlag;
import ctldsim.protocol.node.NodeReason;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How the controller comes to know a node's devices: from its own gres.conf, then from the node.
 */
public final class GresKnowledge {
  /** A fault for which Slurm gives the node no reason. */
  public static final String UNEXPLAINED = "";

  private static final SlurmError INVALID_ARGUMENT = new SlurmError("Invalid argument");
  private static final SlurmError UNSUPPORTED =
      new SlurmError("Requested GRES option unsupported by configured SelectType plugin");

  /** What was made of gres.conf for a node, which holds for its neighbours that are alike. */
  private record Merged(List<?> inputs, ImmutableList<NodeGres> gres) {}

  private final Context context;

  /**
   * Whether the last controller knew GPU files of any node (scenario
   * cloud-shards-from-the-controllers-files).
   */
  private final boolean savedStateHasGpuFiles;

  private final Set<String> autoDetected = new HashSet<>();
  private final Set<String> namesWithFiles = new HashSet<>();
  private boolean hasSeenGpuFiles;
  private @Nullable Merged last;

  public GresKnowledge(Context context, boolean savedStateHasGpuFiles) {
    this.context = context;
    this.savedStateHasGpuFiles = savedStateHasGpuFiles;
    this.hasSeenGpuFiles = savedStateHasGpuFiles;
  }

  /**
   * Whether it takes {@code node} to have GPU files that it cannot name: its gres.conf or its saved
   * state had some for any node when it started, and this one is not left to AutoDetect (scenario
   * cloud-restart-under-a-running-job).
   */
  boolean presumesGpuFiles(String node) {
    return hasSeenGpuFiles && !autoDetected.contains(node);
  }

  /** At every start, what is known of a cloud node goes back to the controller's own gres.conf. */
  public void resetCloudNodes() {
    context.nodes().all().forEach(this::resetIfCloud);
  }

  public void resetIfCloud(Node node) {
    if (node.has(NodeFlag.CLOUD) && !node.shape().gres().isEmpty()) {
      context.nodes().setGres(node, fromOwnFile(node));
    }
    noteFiles(node);
  }

  /**
   * Why a cloud node cannot be created: unlike slurm.conf, {@code scontrol create} needs the
   * controller's gres.conf to account for every GPU.
   */
  public Optional<SlurmError> obstacleToCreating(NodeConf node) {
    GresMerge.Result merged = GresMerge.mergeWithoutHardware(node, context.config().gres());
    if (merged.autoDetect() && context.conf().isSet(ConfKey.GRES_TYPES)) {
      return Optional.of(UNSUPPORTED);
    }
    if (merged.fatal().isPresent()) {
      throw new NotModelledException("a node that stops slurmctld (" + merged.fatal().get() + ")");
    }
    return merged.gres().stream().anyMatch(found -> found.count() < node.count(found.name()))
        ? Optional.of(INVALID_ARGUMENT)
        : Optional.empty();
  }

  /**
   * Carries out {@code scontrol update Gres=}. Once any node has files for a GRES, its count can
   * change only to zero. A new one is a mere count.
   */
  public void redeclare(Node node, ImmutableList<GresSpec> specs) {
    ImmutableList.Builder<NodeGres> known = ImmutableList.builder();
    for (NodeGres next :
        NodeGres.declaredBy(NodeConfBuilder.builder(node.conf()).gres(specs).build())) {
      Optional<NodeGres> old = node.shape().gres(next.name());
      if (old.isPresent() && old.get().configured() == next.configured()) {
        known.add(old.get().declaredAs(next.declared()));
      } else if (next.configured() > 0 && namesWithFiles.contains(next.name())) {
        throw new SlurmRefusal(SlurmError.INVALID_GRES);
      } else {
        known.add(assumed(next, next.awaitsDevices() ? List.of() : List.of(next.asCount())));
      }
    }
    context.nodes().redeclareGres(node, specs, known.build());
  }

  private void noteFiles(Node node) {
    for (NodeGres gres : node.shape().gres()) {
      if (gres.knowsDevices()) {
        namesWithFiles.add(gres.name());
      }
    }
  }

  private ImmutableList<NodeGres> fromOwnFile(Node node) {
    GresConf file = context.config().gres();
    List<?> inputs = List.of(node.conf().gres(), node.conf().cpus(), file.linesFor(node.name()));
    if (last != null && last.inputs().equals(inputs) && file.autoDetect(node.name()).isEmpty()) {
      return last.gres();
    }
    GresMerge.Result merged = GresMerge.mergeWithoutHardware(node.conf(), file);
    merged.log().forEach(context::log);
    if (merged.fatal().isPresent() && context.version().has(Behaviour.SHARDS_NEED_GPU_FILES)) {
      throw new InputException(
          node.conf().location(),
          "slurmctld does not start: fatal: " + merged.fatal().get(),
          "list this cloud node's GPUs with File= in gres.conf");
    }
    ImmutableList<NodeGres> declared = NodeGres.declaredBy(node.conf());
    if (merged.autoDetect() || merged.fatal().isPresent()) {
      autoDetected.add(node.name());
      return declared;
    }
    ImmutableList<NodeGres> known =
        declared.stream().map(gres -> assumed(gres, merged.gres())).collect(toImmutableList());
    if (merged.log().isEmpty() && context.shortcuts().skipsRepeatedWork()) {
      last = new Merged(inputs, known);
    }
    return known;
  }

  private NodeGres assumed(NodeGres declared, List<GresInventory> merged) {
    NodeGres assumed = declared.learned(inventoryOf(declared, merged), /* fromNode= */ false);
    hasSeenGpuFiles |= assumed.name().equals(GresSpec.GPU) && assumed.knowsDevices();
    boolean staysUnknown =
        assumed.awaitsDevices() && !context.version().has(Behaviour.FILELESS_GPUS_COUNT_AS_ZERO);
    return staysUnknown ? declared : assumed;
  }

  private static GresInventory inventoryOf(NodeGres gres, List<GresInventory> all) {
    return all.stream()
        .filter(inventory -> inventory.name().equals(gres.name()))
        .findFirst()
        .orElseGet(() -> new GresInventory(gres.name(), 0, ImmutableList.of()));
  }

  /**
   * Compares a registration with what was declared and believed, and learns what it may.
   *
   * @return why the registration is invalid; empty if it is not
   */
  public List<String> register(Node node, List<GresInventory> reported) {
    List<String> faults = new ArrayList<>();
    ImmutableList.Builder<NodeGres> known = ImmutableList.builder();
    for (NodeGres gres : node.shape().gres()) {
      GresInventory report = inventoryOf(gres, reported);
      Optional<String> shortfall = shortfall(gres, report);
      Optional<String> change = changeUnderJobs(node, gres, report);
      Optional<String> misplaced = misplacedCores(node, report);
      if (faults.isEmpty()) {
        shortfall.or(() -> change).or(() -> misplaced).ifPresent(faults::add);
      }
      boolean learns = change.isEmpty() && misplaced.isEmpty() && isNews(node, gres, report);
      known.add(learns ? gres.learned(report, /* fromNode= */ true) : gres);
    }
    context.nodes().setGres(node, known.build());
    noteFiles(node);
    return faults;
  }

  /**
   * A cloud node that confirms the count of the controller's own File= lines teaches it nothing.
   * One that has too few is believed, except where that would spoil the binding of a later boot
   * (scenarios cloud-shortfall-is-remembered and good-boot-after-a-short-one).
   */
  private boolean isNews(Node node, NodeGres gres, GresInventory report) {
    if (!node.has(NodeFlag.CLOUD)) {
      return true;
    }
    if (report.count() < gres.configured()) {
      return !context.version().has(Behaviour.BINDS_GRES_IN_PLACE);
    }
    boolean confirms = gres.knowsDevices() && gres.found().equals(OptionalLong.of(report.count()));
    return !confirms || gres.registered() || savedStateHasGpuFiles;
  }

  private static Optional<String> shortfall(NodeGres gres, GresInventory report) {
    return report.count() >= gres.configured()
        ? Optional.empty()
        : Optional.of(
            "gres/"
                + gres.name()
                + " count reported lower than configured ("
                + report.count()
                + " < "
                + gres.configured()
                + ")");
  }

  /** {@code Cores=} must name whole sockets of the node. */
  private Optional<String> misplacedCores(Node node, GresInventory report) {
    int perSocket = node.conf().coresPerSocket();
    for (GresDevice device : report.devices()) {
      for (int core : device.cores()) {
        int first = core - core % perSocket;
        if (core >= node.conf().cores()) {
          context.log(
              "error: _foreach_rebuild_topo: gres/"
                  + report.name()
                  + ": invalid GRES core specification ("
                  + coresOf(device)
                  + ") on node "
                  + node.name());
          return Optional.of(UNEXPLAINED);
        }
        if (!IntStream.range(first, first + perSocket).allMatch(device.cores()::contains)) {
          return Optional.of(
              "gres/"
                  + report.name()
                  + " GRES core specification "
                  + coresOf(device)
                  + " for node "
                  + node.name()
                  + " doesn't match socket boundaries. (Socket "
                  + core / perSocket
                  + " is cores "
                  + first
                  + "-"
                  + (first + perSocket - 1)
                  + ")");
        }
      }
    }
    return Optional.empty();
  }

  private static String coresOf(GresDevice device) {
    return Ranges.format(ImmutableIntArray.copyOf(device.cores()));
  }

  /**
   * The fault of a count that changes while jobs use it. 26.05 takes GPUs without files to number
   * zero, so a first registration has this fault too (scenario cloud-count-only-job-drains-node).
   */
  private Optional<String> changeUnderJobs(Node node, NodeGres gres, GresInventory report) {
    long found = gres.found().orElse(report.count());
    if (found == report.count()) {
      return Optional.empty();
    }
    String counts = "(" + found + " != " + report.count() + ")";
    context.log(
        "_node_config_validate: gres/"
            + gres.name()
            + ": Count changed on node "
            + node.name()
            + " "
            + counts);
    return node.usage().gres().count(gres.name(), null) == 0
        ? Optional.empty()
        : Optional.of("gres/" + gres.name() + " " + NodeReason.COUNT_CHANGED + " " + counts);
  }
}
