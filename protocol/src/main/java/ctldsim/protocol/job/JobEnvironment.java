package ctldsim.protocol.job;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.primitives.Ints;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.conf.MemorySpec;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.kernel.ClockStart;
import ctldsim.common.message.NodeShare;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The SLURM_* variables that describe a job and its allocation. */
public final class JobEnvironment {
  private JobEnvironment() {}

  /** What a batch script and the tasks of a step are told of their job. */
  public static ImmutableMap<String, String> of(SlurmConf conf, ClockStart clock, JobStatus job) {
    Map<String, Object> variables = new LinkedHashMap<>(ofAllocation(conf, job));
    variables.putAll(ofOwner(conf, clock, job));

    variables.putAll(ofArray(job));
    return ImmutableMap.copyOf(Maps.transformValues(variables, String::valueOf));
  }

  /** Those of an array's task; none for another job. */
  public static ImmutableMap<String, String> ofArray(JobStatus job) {
    Map<String, Object> variables = new LinkedHashMap<>();
    ArrayPlace array = job.array();
    if (array != null) {
      variables.put("SLURM_ARRAY_JOB_ID", array.arrayId());
      variables.put("SLURM_ARRAY_TASK_ID", array.task());
      variables.put("SLURM_ARRAY_TASK_COUNT", array.size());
      variables.put("SLURM_ARRAY_TASK_MIN", array.first());
      variables.put("SLURM_ARRAY_TASK_MAX", array.last());
      variables.put("SLURM_ARRAY_TASK_STEP", array.step());
    }
    return ImmutableMap.copyOf(Maps.transformValues(variables, String::valueOf));
  }

  /** The part that salloc's command gets too. */
  public static ImmutableMap<String, String> ofAllocation(SlurmConf conf, JobStatus job) {
    Map<String, Object> variables = new LinkedHashMap<>();
    variables.put("SLURM_CLUSTER_NAME", conf.text(ConfKey.CLUSTER_NAME).orElse(""));
    addIdentity(variables, job);
    addAllocation(variables, job.allocated(), job.resources());
    return ImmutableMap.copyOf(Maps.transformValues(variables, String::valueOf));
  }

  /** The part that only processes on the job's nodes get. */
  public static ImmutableMap<String, String> ofOwner(
      SlurmConf conf, ClockStart clock, JobStatus job) {
    JobRequest request = job.request();
    Map<String, Object> variables = new LinkedHashMap<>();
    variables.put("SLURM_JOB_SLUID", Sluid.of(job));
    variables.put("SLURM_JOB_USER", request.user().name());
    variables.put("SLURM_JOB_UID", request.user().uid());
    variables.put("SLURM_JOB_GID", request.group().uid());
    variables.put("SLURM_JOB_START_TIME", clock.unixTime(job.startTime()));
    variables.put("SLURM_JOB_END_TIME", clock.unixTime(job.endTime()));
    variables.put("SLURM_PRIO_PROCESS", 0);
    variables.put("SLURM_CONF", "/etc/slurm/slurm.conf");
    variables.put(
        "SLURM_OOM_KILL_STEP",
        requireNonNullElse(
            request.submission().text(StoredOption.OOM_KILL_STEP),
            conf.has(ConfWord.OOM_KILL_STEP) ? "1" : "0"));

    putIfSet(variables, "SLURM_JOB_LICENSES", request.licenses());
    return ImmutableMap.copyOf(Maps.transformValues(variables, String::valueOf));
  }

  /**
   * The CPUs of a share that the job is told of: only the threads that it asked for on each core
   * (scenario one-thread-per-core-halves-the-cpu-variables).
   */
  private static int usableCpus(NodeShare share, ResourceRequest asked) {
    return asked.threadsPerCore() == 0 || share.cores().isEmpty()
        ? share.cpus()
        : (int) Math.min(share.cpus(), (long) share.cores().length() * asked.threadsPerCore());
  }

  /** The CPUs of each node, as {@code SLURM_JOB_CPUS_PER_NODE} counts them. */
  public static List<Integer> cpusPerNode(Allocation allocation, ResourceRequest asked) {
    return Lists.transform(allocation.shares(), share -> usableCpus(share, asked));
  }

  /** Counts for each node, with repeats folded: {@code 4(x2),1}. */
  public static String perNode(List<Integer> counts) {
    StringJoiner text = new StringJoiner(",");
    int start = 0;
    for (int end = 1; end <= counts.size(); end++) {
      if (end == counts.size() || !counts.get(end).equals(counts.get(start))) {
        text.add(counts.get(start) + (end - start > 1 ? "(x" + (end - start) + ")" : ""));
        start = end;
      }
    }
    return text.toString();
  }

  private static void addIdentity(Map<String, Object> variables, JobStatus job) {
    JobRequest request = job.request();
    variables.put("SLURM_JOB_ID", job.id());
    variables.put("SLURM_JOBID", job.id());
    variables.put("SLURM_JOB_NAME", request.name());
    putIfSet(variables, "SLURM_JOB_ACCOUNT", request.account());
    putIfSet(variables, "SLURM_JOB_QOS", request.qos());
    putIfSet(variables, "SLURM_JOB_RESERVATION", request.reservation());
    if (job.restarts() > 0) {
      variables.put("SLURM_RESTART_COUNT", job.restarts());
    }
  }

  private static void addAllocation(
      Map<String, Object> variables, Allocation allocation, ResourceRequest asked) {
    int nodes = allocation.shares().size();
    String nodeList = HostList.compress(allocation.nodes());
    List<Integer> cpus = cpusPerNode(allocation, asked);
    variables.put("SLURM_JOB_PARTITION", allocation.partition());
    variables.put("SLURM_JOB_NODELIST", nodeList);
    variables.put("SLURM_NODELIST", nodeList);
    variables.put("SLURM_JOB_NUM_NODES", nodes);
    variables.put("SLURM_NNODES", nodes);
    variables.put("SLURM_JOB_CPUS_PER_NODE", perNode(cpus));
    if (asked.topology().segment() > 0) {
      variables.put("SLURM_JOB_SEGMENT_SIZE", asked.topology().segment());
    }
    int tasks = asked.tasks() > 0 ? asked.tasks() : asked.tasksPerNode() * nodes;
    if (tasks > 0) {
      variables.put("SLURM_NTASKS", tasks);
      variables.put("SLURM_NPROCS", tasks);
    }
    variables.put("SLURM_TASKS_PER_NODE", perNode(tasksPerNode(cpus, tasks, asked)));
    if (asked.cpusPerTask() > 0 && asked.cpusPerGpu() == 0) {
      variables.put("SLURM_CPUS_PER_TASK", asked.cpusPerTask());
    }
    MemorySpec memory = asked.memory();
    if (memory != null && memory.mebibytes() > 0 && memory.per() != MemorySpec.Per.GPU) {
      variables.put("SLURM_MEM_PER_" + memory.per(), memory.mebibytes());
    }
  }

  /** Without a task count, as many as the CPUs have room for. */
  private static List<Integer> tasksPerNode(List<Integer> cpus, int tasks, ResourceRequest asked) {
    int[] room =
        cpus.stream()
            .mapToInt(count -> Math.max(1, count / Math.max(1, asked.cpusPerTask())))
            .map(count -> asked.tasksPerNode() > 0 ? Math.min(count, asked.tasksPerNode()) : count)
            .toArray();
    return Ints.asList(tasks == 0 ? room : TaskDistribution.BLOCK.counts(tasks, room));
  }

  private static void putIfSet(Map<String, Object> variables, String name, @Nullable String value) {
    if (value != null) {
      variables.put(name, value);
    }
  }
}
