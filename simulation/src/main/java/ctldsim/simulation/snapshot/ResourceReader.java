package ctldsim.simulation.snapshot;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import ctldsim.common.conf.MemorySpec;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.gres.GresSpec;
import ctldsim.protocol.Tres;
import ctldsim.protocol.job.GresItem;
import ctldsim.protocol.job.GresRequest;
import ctldsim.protocol.job.ResourceRequest;
import ctldsim.protocol.job.ResourceRequest.Sharing;
import ctldsim.protocol.job.ResourceRequestBuilder;
import ctldsim.protocol.job.TopologyRequest;
import ctldsim.simulation.snapshot.text.ShowRecord;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Works out what a job asked for. Its record does not tell an option that was given from a default,
 * so this takes the loosest request that Slurm would show in the same way.
 */
final class ResourceReader {
  private static final ImmutableList<String> GRES_KEYS =
      ImmutableList.of("TresPerNode", "TresPerJob", "TresPerTask", "TresPerSocket");

  private static final Pattern NO_GRES = Pattern.compile("(cpu|license/.*|none)([=:].*)?");

  private final Site site;
  private final ShowRecord record;
  private final Tres requested;
  private final ResourceRequestBuilder request = ResourceRequest.DEFAULT.toBuilder();

  ResourceReader(Site site, ShowRecord record, Tres requested) {
    this.site = site;
    this.record = record;
    this.requested = requested;
  }

  ResourceRequest read() {
    request.gres(gres());
    readShape();
    readCounts();
    return request
        .memory(memory())
        .tmpDisk(mebibytes("MinTmpDiskNode").orElse(0L))
        .enforceBinding(record.is("GresEnforceBind", "Yes"))
        .sharing(sharing())
        .requiredNodes(record.hosts("ReqNodeList"))
        .excludedNodes(
            record.hosts("ExcNodeList").stream()
                .filter(site.nodes()::containsKey)
                .collect(toImmutableList()))
        .constraint(record.find("Features").orElse(null))
        .prefer(record.find("Prefer").orElse(null))
        .spread(record.is("SpreadJob", "Yes"))
        .topology(topology())
        .contiguous(record.is("Contiguous", "1"))
        .build();
  }

  private TopologyRequest topology() {
    String wait = record.find("Switches").orElse("").replaceFirst(".*@", "");
    return TopologyRequest.NONE.toBuilder()
        .switches(part(record, "Switches", '@', 0))
        .switchWait(SlurmTime.parseSeconds(wait).orElse(0))
        .segment(count("SegmentSize"))
        .spreadSegments(record.is("SpreadSegments", "Yes"))
        .consolidateSegments(record.is("ConsolidateSegments", "Yes"))
        .build();
  }

  /** One of the numbers in a field such as {@code NumNodes=2-4}; 0 if it is missing or a star. */
  static int part(ShowRecord record, String key, char separator, int place) {
    String number = partOf(record.find(key).orElse("*"), separator, place);
    if (number.equals("*")) {
      return 0;
    }
    // Thousands of nodes or CPUs can be printed as 2K.
    boolean inUnits = number.endsWith("K");
    Integer count = Ints.tryParse(inUnits ? number.substring(0, number.length() - 1) : number);
    if (count == null || count < 0) {
      throw record.bad(key, "a count");
    }
    return inUnits ? count * 1024 : count;
  }

  /** A Splitter here would make a twentieth of a large forecast's garbage. */
  private static String partOf(String text, char separator, int place) {
    int end = text.indexOf(separator);
    if (place == 0) {
      return end < 0 ? text : text.substring(0, end);
    }
    return end < 0 ? "*" : partOf(text.substring(end + 1), separator, place - 1);
  }

  private int count(String key) {
    return part(record, key, '-', 0);
  }

  private void readShape() {
    int cpusPerTask = count("CPUs/Task");
    boolean isGiven = cpusPerTask > 1 || record.find("TresPerTask").orElse("").contains("cpu");
    request
        .cpusPerTask(isGiven ? cpusPerTask : 0)
        .cpusPerGpu(Ints.saturatedCast(perGpu("CpusPerTres", /* withDefault= */ !isGiven)))
        .tasksPerNode(part(record, "NtasksPerN:B:S:C", ':', 0))
        .tasksPerSocket(part(record, "NtasksPerN:B:S:C", ':', 2))
        .tasksPerCore(part(record, "NtasksPerN:B:S:C", ':', 3))
        .socketsPerNode(count("Socks/Node"))
        .coresPerSocket(part(record, "ReqB:S:C:T", ':', 2))
        .threadsPerCore(part(record, "ReqB:S:C:T", ':', 3));
    int implied = Math.max(1, cpusPerTask) * Math.max(1, request.tasksPerNode());
    request.minCpusPerNode(count("MinCPUsNode") > implied ? count("MinCPUsNode") : 0);
  }

  /** NumNodes begins with what Slurm expects the job to get, and ReqTRES has what it asked for. */
  private void readCounts() {
    int least = Math.max(1, Ints.saturatedCast(requested.nodes()));
    int most = part(record, "NumNodes", '-', 1);
    int cpusPerTask = Math.max(1, request.cpusPerTask());
    int tasks = count("NumTasks") > 0 ? count("NumTasks") : count("NumCPUs") / cpusPerTask;
    // Without -N, a waiting job shows that each of its tasks may take a node.
    boolean leavesNodesOpen = least == 1 && (most == 0 || (most == tasks && tasks > 1));
    if (!leavesNodesOpen) {
      request.minNodes(least).maxNodes(Math.max(least, most));
    }
    boolean countsByTask = request.gres().stream().anyMatch(gres -> gres.perTask() > 0);
    if (countsByTask || tasks > least * Math.max(1, request.tasksPerNode())) {
      request.tasks(Math.max(1, tasks));
      request.overcommit(requested.cpus() > 0 && requested.cpus() < tasks);
    }
  }

  private ImmutableList<GresRequest> gres() {
    Map<String, GresRequest> byLabel = new LinkedHashMap<>();
    for (String key : GRES_KEYS) {
      for (GresItem item : items(key)) {
        GresRequest known =
            byLabel.getOrDefault(item.label(), GresRequest.perNode(item.name(), item.type(), 0));
        byLabel.put(
            item.label(),
            new GresRequest(
                item.name(),
                item.type(),
                key.equals("TresPerNode") ? item.count() : known.perNode(),
                key.equals("TresPerJob") ? item.count() : known.perJob(),
                key.equals("TresPerTask") ? item.count() : known.perTask(),
                key.equals("TresPerSocket") ? item.count() : known.perSocket()));
      }
    }
    // --ntasks-per-gpu implies GPUs that only the totals show.
    Long gpus = requested.others().get("gres/gpu");
    return byLabel.isEmpty() && gpus != null
        ? ImmutableList.of(new GresRequest(GresSpec.GPU, null, 0, gpus, 0, 0))
        : ImmutableList.copyOf(byLabel.values());
  }

  private List<GresItem> items(String key) {
    List<GresItem> items = new ArrayList<>();
    for (String text : record.list(key)) {
      GresItem item = GresItem.parse(text).orElseThrow(() -> record.bad(key, "a list of GRES"));
      if (item.count() > 0 && !NO_GRES.matcher(text).matches()) {
        items.add(item);
      }
    }
    return items;
  }

  /** A partition's default is shown here too, but without {@code gres} before it. */
  private long perGpu(String key, boolean withDefault) {
    boolean applies = withDefault || record.find(key).orElse("").startsWith("gres");
    return applies && asksForGpus()
        ? items(key).stream().filter(GresItem::isGpu).mapToLong(GresItem::count).sum()
        : 0;
  }

  private boolean asksForGpus() {
    return request.gres().stream().anyMatch(gres -> gres.name().equals(GresSpec.GPU));
  }

  private @Nullable MemorySpec memory() {
    long perCpu = mebibytes("MinMemoryCPU").orElse(0L);
    long perNode = mebibytes("MinMemoryNode").orElse(0L);
    long perGpu = perGpu("MemPerTres", /* withDefault= */ true);
    if (perCpu > 0) {
      return new MemorySpec(MemorySpec.Per.CPU, perCpu);
    }
    if (perGpu > 0 && perNode == 0) {
      // A default for each GPU is shown even in place of the job's own amount, but not in ReqTRES.
      boolean hidesOwn =
          perGpu("MemPerTres", /* withDefault= */ false) == 0 && requested.memory() % perGpu != 0;
      return hidesOwn
          ? new MemorySpec(MemorySpec.Per.NODE, requested.memory() / Math.max(1, requested.nodes()))
          : new MemorySpec(MemorySpec.Per.GPU, perGpu);
    }
    // Partitions with different defaults leave the amount open until the job starts.
    return perNode == 0 && record.list("Partition").size() > 1
        ? null
        : new MemorySpec(MemorySpec.Per.NODE, perNode);
  }

  private Optional<Long> mebibytes(String key) {
    return record.parse(key, "an amount of memory", ShownTres::mebibytes);
  }

  /** Until there was a field Exclusive, {@code OverSubscribe=NO} stood for {@code --exclusive}. */
  private Sharing sharing() {
    if (record.is("OverSubscribe", "YES")) {
      return Sharing.OVERSUBSCRIBE;
    }
    boolean hasOwnField = record.has("Exclusive");
    return switch (record.find(hasOwnField ? "Exclusive" : "OverSubscribe").orElse("")) {
      case "NODE" -> Sharing.EXCLUSIVE;
      case "MCS" -> Sharing.EXCLUSIVE_MCS;
      case "TOPO" -> Sharing.EXCLUSIVE_TOPO;
      case "USER" -> Sharing.EXCLUSIVE_USER;
      case "NO" -> hasOwnField ? Sharing.DEFAULT : Sharing.EXCLUSIVE;
      default -> Sharing.DEFAULT;
    };
  }
}
