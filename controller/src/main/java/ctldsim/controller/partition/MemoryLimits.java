package ctldsim.controller.partition;

import static java.util.Objects.requireNonNullElse;

import com.google.common.math.LongMath;
import com.google.common.primitives.Ints;
import ctldsim.common.conf.MemorySpec;
import ctldsim.common.conf.PartitionConf;
import ctldsim.common.conf.SlurmConf;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.ResourceRequest;
import ctldsim.protocol.job.Sizing;
import java.math.RoundingMode;
import java.util.Optional;

/**
 * A partition's default and largest memory, applied to one job. MaxMemPerCPU refuses nothing, since
 * memory above it is paid for with more CPUs. A job that counts memory by the GPU is judged by the
 * default for a node or CPU (scenario mem-per-gpu-counts-as-whole-node-for-max-mem).
 */
public final class MemoryLimits {
  private static final MemorySpec WHOLE_NODE = new MemorySpec(MemorySpec.Per.NODE, 0);

  private final ResourceRequest asked;
  private final Partition partition;
  private final Sizing plain;
  private final Optional<MemorySpec> limit;

  private MemoryLimits(JobStatus job, Partition partition, SlurmConf conf) {
    this.asked = job.request().resources();
    this.partition = partition;
    MemorySpec own =
        asksForMemory(asked) ? asked.memory() : conf.defaultMemory(partition.conf()).orElse(null);
    this.plain = Sizing.asAsked(job, own);
    this.limit = conf.maxMemory(partition.conf());
  }

  public static MemoryLimits of(JobStatus job, Partition partition, SlurmConf conf) {
    return new MemoryLimits(job, partition, conf);
  }

  /** Whether it gives {@code --mem} or {@code --mem-per-cpu}. */
  public static boolean asksForMemory(ResourceRequest asked) {
    return asked.memory() != null && asked.memory().per() != MemorySpec.Per.GPU;
  }

  private MemorySpec memory() {
    return partition.spelledOut(requireNonNullElse(plain.memory(), WHOLE_NODE));
  }

  /** With the default memory, but no CPUs added. */
  public Sizing plainSizing() {
    return plain;
  }

  public Sizing sizing() {
    if (limit.isEmpty() || limit.get().per() != MemorySpec.Per.CPU) {
      return plain;
    }
    MemorySpec memory = memory();
    int cpus = divideUp(memory.mebibytes(), limit.get().mebibytes());
    if (memory.per() == MemorySpec.Per.CPU) {
      return cpus > 1 ? withEachCpuSplitInto(cpus) : plain;
    }
    return cpus > plain.cpusPerNode() ? withCpusOnEachNode(cpus) : plain;
  }

  /** With a count of tasks the CPUs in all go up, and else those for each node. */
  private Sizing withEachCpuSplitInto(int parts) {
    int perTask = Math.max(1, plain.cpusPerTask()) * parts;
    MemorySpec each = new MemorySpec(MemorySpec.Per.CPU, divideUp(memory().mebibytes(), parts));
    return asked.knownTasks() > 0
        ? new Sizing((long) asked.knownTasks() * perTask, perTask, plain.cpusPerNode(), each, true)
        : new Sizing(plain.cpus(), perTask, perTask, each, true);
  }

  /** The CPUs in all count one node only (scenario job-size-ignores-cpus-added-for-memory). */
  private Sizing withCpusOnEachNode(int cpus) {
    long inAll = Math.max(plain.cpus(), cpus);
    if (asked.tasksPerNode() > 0) {
      int perTask = divideUp(cpus, asked.tasksPerNode());
      return new Sizing(inAll, perTask, perTask * asked.tasksPerNode(), plain.memory(), true);
    }
    if (asked.tasks() == 0) {
      return new Sizing(inAll, cpus, cpus, plain.memory(), true);
    }
    int nodes = Math.max(1, asked.minNodes());
    int perTask = divideUp((long) cpus * nodes, asked.tasks());
    int perNode = Ints.saturatedCast((long) perTask * asked.tasks() / nodes);
    return new Sizing(perNode, perTask, perNode, plain.memory(), true);
  }

  /** MaxMemPerNode, in MiB. */
  public long mostPerNode() {
    return limit.isPresent() && limit.get().per() == MemorySpec.Per.NODE
        ? limit.get().mebibytes()
        : Long.MAX_VALUE;
  }

  /** The MiB of one node that the job is taken to need. */
  public long neededPerNode() {
    MemorySpec memory = memory();
    return memory.mebibytes() * (memory.per() == MemorySpec.Per.CPU ? cpusOnANode() : 1);
  }

  /** A job that takes whole nodes is taken to get the partition's largest. */
  private long cpusOnANode() {
    if (asked.sharing() == ResourceRequest.Sharing.EXCLUSIVE
        || partition.conf().overSubscribe() == PartitionConf.OverSubscribe.EXCLUSIVE) {
      return partition.mostCpusPerNode();
    }
    int tasks = asked.knownTasks() == 0 ? 1 : divideUp(asked.knownTasks(), asked.mostNodes());
    return Math.max(plain.cpusPerNode(), (long) tasks * Math.max(1, plain.cpusPerTask()));
  }

  private static int divideUp(long amount, long part) {
    return Ints.saturatedCast(LongMath.divide(amount, part, RoundingMode.CEILING));
  }
}
