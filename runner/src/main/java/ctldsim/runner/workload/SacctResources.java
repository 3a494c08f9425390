package ctldsim.runner.workload;

import static ctldsim.runner.workload.SacctColumn.ALLOC_CPUS;
import static ctldsim.runner.workload.SacctColumn.ALLOC_NODES;
import static ctldsim.runner.workload.SacctColumn.ALLOC_TRES;
import static ctldsim.runner.workload.SacctColumn.N_CPUS;
import static ctldsim.runner.workload.SacctColumn.N_NODES;
import static ctldsim.runner.workload.SacctColumn.REQ_CPUS;
import static ctldsim.runner.workload.SacctColumn.REQ_GRES;
import static ctldsim.runner.workload.SacctColumn.REQ_MEM;
import static ctldsim.runner.workload.SacctColumn.REQ_NODES;
import static ctldsim.runner.workload.SacctColumn.REQ_TRES;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import ctldsim.common.conf.MemorySpec;
import ctldsim.protocol.job.GresRequest;
import ctldsim.protocol.job.ResourceRequest;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Works out from a row's Req columns what sbatch was asked for. */
final class SacctResources {
  private static final String GRES = "gres/";
  private static final String LICENSE = "license/";

  /**
   * Slurm before 17.02 marked memory by the CPU with this bit, which a later sacct prints as a
   * size.
   */
  private static final long PER_CPU_FLAG = 1L << 31;

  private final SacctRow row;
  private final Map<String, String> allocated;
  private final Map<String, String> requested;

  SacctResources(SacctRow row) {
    this.row = row;
    this.allocated = row.tres(ALLOC_TRES);
    this.requested = row.text(REQ_TRES).isEmpty() ? allocated : row.tres(REQ_TRES);
  }

  /** The CPUs asked for, else those given, else 0. */
  int cpus() {
    return firstAboveZero(row.count(REQ_CPUS), amount(requested, "cpu"), allocatedCpus());
  }

  int allocatedCpus() {
    return firstAboveZero(row.count(ALLOC_CPUS, N_CPUS), amount(allocated, "cpu"), 0);
  }

  ResourceRequest request() {
    int given = firstAboveZero(row.count(ALLOC_NODES, N_NODES), amount(allocated, "node"), 0);
    int nodes = firstAboveZero(row.count(REQ_NODES), amount(requested, "node"), given);
    int cpus = Math.max(cpus(), nodes);
    // sacct says ReqNodes=1 also of a job that left the number open, and got more.
    boolean open = nodes == 0 || (nodes == 1 && given > 1);
    return ResourceRequest.DEFAULT.toBuilder()
        .tasks(cpus)
        .minNodes(open ? 0 : nodes)
        .maxNodes(open ? 0 : nodes)
        .memory(memory(cpus, open ? 0 : nodes))
        .gres(gres(Math.max(1, nodes), open))
        .build();
  }

  /** Until Slurm 21.08 ReqMem ended in n or c, by the node or by the CPU. Now it is the total. */
  private @Nullable MemorySpec memory(int cpus, int nodes) {
    String text = CharMatcher.is('?').trimTrailingFrom(row.text(REQ_MEM));
    boolean perNode = text.endsWith("n");
    boolean perCpu = text.endsWith("c");
    String amount = perNode || perCpu ? text.substring(0, text.length() - 1) : text;
    long asked =
        row.parse(REQ_MEM, unused -> OptionalLong.of(SacctValues.memory(amount))).orElse(0);
    if (perNode && asked > PER_CPU_FLAG) {
      return new MemorySpec(MemorySpec.Per.CPU, asked - PER_CPU_FLAG);
    }
    if (asked > 0 && (perNode || perCpu)) {
      return new MemorySpec(perCpu ? MemorySpec.Per.CPU : MemorySpec.Per.NODE, asked);
    }
    long total = asked > 0 ? asked : SacctValues.memory(requested.getOrDefault("mem", "0"));
    if (total == 0) {
      return null;
    }
    return nodes == 0
        ? new MemorySpec(MemorySpec.Per.CPU, Math.max(1, total / cpus))
        : new MemorySpec(MemorySpec.Per.NODE, Math.max(1, total / nodes));
  }

  private ImmutableList<GresRequest> gres(int nodes, boolean open) {
    ImmutableList.Builder<GresRequest> requests = ImmutableList.builder();
    gresTotals(nodes)
        .forEach(
            (label, count) -> {
              int colon = label.indexOf(':');
              String name = colon < 0 ? label : label.substring(0, colon);
              String type = colon < 0 ? null : label.substring(colon + 1);
              requests.add(
                  !open && count % nodes == 0
                      ? GresRequest.perNode(name, type, count / nodes)
                      : new GresRequest(name, type, 0, count, 0, 0));
            });
    return requests.build();
  }

  /** By labels such as {@code gpu:a100}. One with a type is in the total without a type as well. */
  private Map<String, Long> gresTotals(int nodes) {
    Map<String, Long> totals = new LinkedHashMap<>();
    requested.forEach(
        (name, amount) -> {
          // These two are measured, not allocated.
          if (name.startsWith(GRES)
              && !name.equals("gres/gpumem")
              && !name.equals("gres/gpuutil")) {
            totals.put(
                name.substring(GRES.length()), SacctValues.count(amount, Long.MAX_VALUE >> 12));
          }
        });
    if (totals.isEmpty()) {
      for (String item : Splitter.on(',').omitEmptyStrings().split(row.text(REQ_GRES))) {
        int colon = item.lastIndexOf(':');
        Integer count = Ints.tryParse(item.substring(colon + 1));
        totals.put(
            count == null || colon < 0 ? item : item.substring(0, colon),
            (long) nodes * (count == null ? 1 : count));
      }
    }
    totals.values().removeIf(count -> count <= 0);
    List.copyOf(totals.keySet()).stream()
        .filter(label -> label.contains(":"))
        .forEach(label -> totals.remove(label.substring(0, label.indexOf(':'))));
    return totals;
  }

  /** As {@code --licenses} has them, or null. */
  @Nullable String licenses() {
    StringJoiner list = new StringJoiner(",");
    for (String name : requested.keySet()) {
      if (name.startsWith(LICENSE)) {
        list.add(name.substring(LICENSE.length()) + ":" + amount(requested, name));
      }
    }
    return Strings.emptyToNull(list.toString());
  }

  private static int amount(Map<String, String> tres, String name) {
    return (int) SacctValues.count(tres.getOrDefault(name, "0"), TraceJob.MOST_COUNT);
  }

  private static int firstAboveZero(int first, int second, int third) {
    return first > 0 ? first : second > 0 ? second : third;
  }
}
