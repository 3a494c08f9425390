package ctldsim.controller.rpc;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.math.LongMath;
import com.google.common.primitives.Ints;
import com.google.common.primitives.Longs;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.conf.MemorySpec;
import ctldsim.common.conf.PartitionConf;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.gres.GresSpec;
import ctldsim.common.message.NodeShare;
import ctldsim.controller.job.Job;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.select.JobDefaults;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.GresRequest;
import ctldsim.protocol.job.JobSize;
import ctldsim.protocol.job.JobSizeBuilder;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.ResourceRequest;
import ctldsim.protocol.job.Sizing;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Derives the size and the memory that commands show of a job. Until it starts, they come from its
 * request and from what the schedulers' last trial left behind.
 */
final class JobSizes {
  private final Job job;
  private final JobStatus status;
  private final ResourceRequest asked;
  private final Optional<Partition> partition;
  private final SlurmConf conf;
  private final Sizing sizing;

  /** DefCpuPerGPU and DefMemPerGPU reach the record when a job is tried on a partition's nodes. */
  private final List<PartitionConf> gpuDefaults;

  JobSizes(Job job, Context context) {
    this.job = job;
    this.status = job.status();
    this.asked = job.request().resources();
    this.partition = context.partitions().find(job.partitionLastTried());
    this.conf = context.conf();
    List<String> tried = job.trial().triedOnNodes();
    this.gpuDefaults =
        gpus().findAny().isEmpty()
            ? List.of()
            : Lists.transform(
                context
                    .partitions()
                    .named(
                        tried.isEmpty() && status.allocation() != null
                            ? status.partitions()
                            : tried),
                Partition::conf);
    this.sizing =
        job.trial()
            .sizing()
            .filter(unused -> status.allocation() == null)
            .or(() -> Optional.ofNullable(status.sizing()))
            .orElseGet(() -> Sizing.asAsked(status, asked.memory()));
  }

  /** A job that is COMPLETING counts only the nodes that it is still {@code leaving}. */
  JobSize size(List<String> leaving) {
    JobSizeBuilder size =
        JobSizeBuilder.builder()
            .tasks(tasks())
            .cpusPerTask(cpusPerTask())
            .minCpusPerNode(sizing.cpusPerNode())
            .tasksPerCore(tasksPerCore());
    if (!leaving.isEmpty()) {
      long cpus =
          leaving.stream()
              .flatMap(node -> status.allocated().shareOn(node).stream())
              .mapToLong(NodeShare::cpus)
              .sum();
      return size.cpus(cpus).nodes(leaving.size()).build();
    }
    if (status.allocation() != null) {
      return size.cpus(status.tres().cpus()).nodes(status.tres().nodes()).build();
    }
    size.maxCpus(status.isPending() ? asked.maxCpus() : 0);
    long triedCpus = status.isPending() ? 0 : job.trial().cpus();
    return withExpectedNodes(size.cpus(triedCpus > 0 ? triedCpus : sizing.cpus())).build();
  }

  /** A job that was never tried gets a guess (scenario pending-num-nodes-range). */
  private JobSizeBuilder withExpectedNodes(JobSizeBuilder size) {
    size.maxNodes(asked.mostNodes());
    long tried = job.trial().nodes();
    if (tried > 0) {
      return size.nodes(tried);
    }
    long tasks = asked.knownTasks();
    long fewest = status.requested().nodes();
    int cpus = Math.max(1, partition.map(Partition::mostCpusPerNode).orElse(0));
    if (asked.tasksPerNode() > 0) {
      return size.nodes(Math.max(fewest, tasks / asked.tasksPerNode()));
    }
    if (cpusPerTask() > 1) {
      return size.nodes(Math.max(fewest, tasks / Math.max(1, cpus / cpusPerTask())));
    }
    if (tasksPerCore() > 0) {
      int cores = Math.max(1, partition.map(Partition::mostCoresPerNode).orElse(0));
      return size.nodes(Math.max(fewest, divideUp(tasks, (long) cores * tasksPerCore())));
    }
    long nodes = Math.max(fewest, divideUp(tasks, cpus));
    return size.nodes(nodes).maxNodes(Math.max(nodes, asked.mostNodes()));
  }

  private static long divideUp(long amount, long part) {
    return LongMath.divide(amount, part, RoundingMode.CEILING);
  }

  private OptionalLong tasks() {
    if (asked.knownTasks() > 0) {
      return OptionalLong.of(asked.knownTasks());
    }
    if (status.isPending()) {
      return OptionalLong.of(status.requested().nodes());
    }
    return status
        .allocatedTres()
        .map(tres -> OptionalLong.of(tres.nodes()))
        .orElse(OptionalLong.empty());
  }

  private int cpusPerTask() {
    long gpusPerTask = gpus().mapToLong(GresRequest::perTask).max().orElse(0);
    return Ints.saturatedCast(
        Longs.max(1, sizing.cpusPerTask(), gpusPerTask * defaultCpusPerGpu()));
  }

  private int tasksPerCore() {
    return asked.tasksPerCore() == 0 && conf.has(ConfWord.CR_ONE_TASK_PER_CORE)
        ? 1
        : asked.tasksPerCore();
  }

  /** Memory for each GPU is shown in place of any other, even of the job's own --mem. */
  MemorySpec memory() {
    MemorySpec own = asked.memory();
    if (own != null && own.per() == MemorySpec.Per.GPU) {
      return own;
    }
    return defaultMemoryPerGpu()
        .orElse(requireNonNullElse(sizing.memory(), JobDefaults.ALL_MEMORY));
  }

  /**
   * TresPerNode and its kin. The order in which scontrol prints them happens to be alphabetical.
   */
  ImmutableMap<String, String> tresRequests() {
    Map<String, String> lines = new TreeMap<>();
    if (defaultCpusPerGpu() > 0) {
      lines.put("CpusPerTres", "gpu:" + defaultCpusPerGpu());
    }
    defaultMemoryPerGpu().ifPresent(memory -> lines.put("MemPerTres", "gpu:" + memory.mebibytes()));
    lines.putAll(job.request().submission().tres());
    return ImmutableMap.copyOf(lines);
  }

  private int defaultCpusPerGpu() {
    ResourceRequest withoutOwn = asked.toBuilder().cpusPerGpu(0).build();
    return gpuDefaults.isEmpty() ? 0 : JobDefaults.cpusPerGpu(withoutOwn, gpuDefaults.get(0), conf);
  }

  private Optional<MemorySpec> defaultMemoryPerGpu() {
    ResourceRequest withoutOwn = asked.toBuilder().memory(null).build();
    return gpuDefaults.stream()
        .flatMap(defaults -> JobDefaults.memory(withoutOwn, defaults, conf).stream())
        .filter(memory -> memory.per() == MemorySpec.Per.GPU)
        .findFirst();
  }

  private Stream<GresRequest> gpus() {
    return asked.gres().stream().filter(gres -> gres.name().equals(GresSpec.GPU));
  }
}
