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
import com.google.common.base.Strings;
import ctldsim.common.conf.MemorySpec;
import ctldsim.protocol.job.ResourceRequest;
import java.util.Map;
import java.util.OptionalLong;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Works out the size of a row's job: what it asked for, unless the row shows that it held more. */
final class SacctResources {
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

  /** A job that is known to be {@code exclusive} gets the rest of its nodes without asking. */
  ResourceRequest request(boolean exclusive) {
    int given = firstAboveZero(row.count(ALLOC_NODES, N_NODES), amount(allocated, "node"), 0);
    int asked = firstAboveZero(row.count(REQ_NODES), amount(requested, "node"), given);
    int tasks = Math.max(cpus(), asked);
    int cpus = exclusive ? tasks : Math.max(tasks, allocatedCpus());
    SacctGres wanted = SacctGres.of(requested, row.text(REQ_GRES), Math.max(1, asked));
    SacctGres gres =
        exclusive && given <= asked ? wanted : wanted.raisedTo(SacctGres.of(allocated, "", 1));
    // sacct says ReqNodes=1 also of a job that left the number open, and got more. If its GRES grew
    // with its nodes, they were by the node, and it keeps the nodes that it had.
    boolean open = asked == 0 || (asked == 1 && given > 1 && gres.equals(wanted));
    int nodes = open ? 0 : Math.max(asked, given);
    // CPUs that were rounded up to cores are asked for in pairs, or CR_ONE_TASK_PER_CORE would
    // round them up again.
    boolean inPairs = cpus > tasks && cpus % (2 * Math.max(1, Math.max(nodes, given))) == 0;
    return ResourceRequest.DEFAULT.toBuilder()
        .tasks(inPairs ? cpus / 2 : Math.max(cpus, nodes))
        .cpusPerTask(inPairs ? 2 : 0)
        .minNodes(nodes)
        .maxNodes(nodes)
        .memory(memory(cpus, nodes, exclusive && given <= asked))
        .gres(gres.requestsOn(nodes))
        .build();
  }

  /** Until Slurm 21.08 ReqMem ended in n or c, by the node or by the CPU. Now it is the total. */
  private @Nullable MemorySpec memory(int cpus, int nodes, boolean onlyAsked) {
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
    if (!onlyAsked) {
      total = Math.max(total, SacctValues.memory(allocated.getOrDefault("mem", "0")));
    }
    if (total == 0) {
      return null;
    }
    return nodes == 0
        ? new MemorySpec(MemorySpec.Per.CPU, Math.max(1, total / cpus))
        : new MemorySpec(MemorySpec.Per.NODE, Math.max(1, total / nodes));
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
