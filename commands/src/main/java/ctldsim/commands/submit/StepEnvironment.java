package ctldsim.commands.submit;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.math.IntMath;
import ctldsim.commands.submit.options.Exports;
import ctldsim.commands.submit.options.JobOption;
import ctldsim.commands.submit.options.JobOptions;
import ctldsim.commands.submit.options.ResourceOptions;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.conf.MemorySpec;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.message.NodeShare;
import ctldsim.protocol.job.JobEnvironment;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.ResourceRequest;
import ctldsim.protocol.job.StoredOption;
import ctldsim.protocol.step.Step;
import ctldsim.protocol.step.StepShare;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The variables that srun adds for the tasks of its step. */
final class StepEnvironment {
  /** What srun tells of itself. Nothing listens at this made-up address. */
  private static final ImmutableMap<String, String> OF_SRUN =
      ImmutableMap.of(
          "SLURM_LAUNCH_NODE_IPADDR",
          "127.0.0.1",
          "SLURM_SRUN_COMM_HOST",
          "127.0.0.1",
          "SLURM_SRUN_COMM_PORT",
          "0",
          "SLURM_STEP_LAUNCHER_PORT",
          "0",
          "SLURM_UMASK",
          "0022",
          "SLURMD_DEBUG",
          "2",
          "SRUN_DEBUG",
          "3");

  private static final ImmutableSet<String> SHARED_BY_PARTS =
      ImmutableSet.of("SLURM_CPUS_PER_TASK", "SLURM_DISTRIBUTION");

  private StepEnvironment() {}

  /** For one part of a step. The counts and lists are those of {@code all} parts together. */
  static ImmutableMap<String, String> of(
      CreatedStep part, List<CreatedStep> all, Map<String, String> own) {
    JobStatus job = part.job();
    Step step = part.step();
    ResourceOptions resources = part.part().resources();
    JobOptions options = resources.options();
    List<StepShare> shares =
        all.size() == 1
            ? step.shares()
            : all.stream()
                .flatMap(each -> each.step().shares().stream())
                .sorted(Comparator.comparing(StepShare::node, HostList.ORDER))
                .toList();
    Map<String, String> variables = Exports.chosen(options, own);
    variables.putAll(
        JobEnvironment.ofOwner(
            options.run().cluster().config().slurm(), options.run().cluster().loop().start(), job));
    Optional.ofNullable(step.request().submission().text(StoredOption.OOM_KILL_STEP))
        .ifPresent(kills -> variables.put("SLURM_OOM_KILL_STEP", kills));
    variables.putAll(OF_SRUN);
    variables.putAll(Exports.ofStep(resources));
    // For these the last part to set one sets it for all (scenario parts-share-some-variables).
    for (CreatedStep each : all) {
      variables.putAll(
          Maps.filterKeys(Exports.ofStep(each.part().resources()), SHARED_BY_PARTS::contains));
      impliedDistribution(each).ifPresent(text -> variables.put("SLURM_DISTRIBUTION", text));
    }
    variables.put("SLURM_JOB_GROUP", job.request().group().name());
    // Each node sets this for itself.
    variables.remove("SLURM_CPUS_ON_NODE");
    String id = Integer.toString(step.id());
    String nodes = Integer.toString(shares.size());
    String tasks = Integer.toString(all.stream().mapToInt(each -> each.step().tasks()).sum());
    String tasksPerNode =
        JobEnvironment.perNode(Lists.transform(shares, share -> share.tasks().length()));
    variables.put("PWD", step.request().submission().workDir());
    variables.put("SLURM_STEP_ID", id);
    variables.put("SLURM_STEPID", id);
    variables.put(
        "SLURM_STEP_NODELIST", HostList.compress(Lists.transform(shares, StepShare::node)));
    variables.put("SLURM_STEP_NUM_NODES", nodes);
    variables.put("SLURM_STEP_NUM_TASKS", tasks);
    variables.put("SLURM_STEP_TASKS_PER_NODE", tasksPerNode);
    if (!options.has(JobOption.PRESERVE_ENV)) {
      variables.put("SLURM_NNODES", nodes);
      variables.put("SLURM_NTASKS", tasks);
      variables.put("SLURM_NPROCS", tasks);
      variables.put("SLURM_TASKS_PER_NODE", tasksPerNode);
    }

    if (job.het() != null) {
      describeAsOneJob(variables, job, Lists.transform(all, CreatedStep::job));
    }
    return ImmutableMap.copyOf(variables);
  }

  /**
   * What srun makes of a {@code --distribution} that names no order. It chooses none for a step
   * that takes all memory (scenario step-names-its-distribution).
   */
  private static Optional<String> impliedDistribution(CreatedStep created) {
    JobOptions options = created.part().options();
    String packing =
        Ascii.toLowerCase(
            options
                .text(JobOption.DISTRIBUTION)
                .orElse(
                    options.run().cluster().config().slurm().has(ConfWord.CR_PACK_NODES)
                        ? "pack"
                        : ""));
    if (!packing.matches("((no)?pack)?")) {
      return Optional.empty();
    }
    ResourceRequest asked = created.step().request().resources();
    boolean isInOwnJob = !options.has(JobOption.JOB_ID) && created.job().het() == null;
    MemorySpec memory = asked.memory();
    if (memory == null ? isInOwnJob : memory.mebibytes() == 0) {
      return Optional.ofNullable(Strings.emptyToNull(packing));
    }
    int nodes = packing.equals("pack") && !options.isTyped(JobOption.NODES) ? 1 : asked.minNodes();
    String order = asked.tasks() > 0 && asked.tasks() <= nodes ? "cyclic" : "block";
    return Optional.of(packing.isEmpty() ? order : order + "," + packing);
  }

  /** To its tasks, the components that a step runs in look like one job with the leader's id. */
  private static void describeAsOneJob(
      Map<String, String> variables, JobStatus own, List<JobStatus> components) {
    Map<String, Integer> cpusByNode = new TreeMap<>(HostList.ORDER);
    for (JobStatus job : components) {
      Iterator<Integer> cpus =
          JobEnvironment.cpusPerNode(job.allocated(), job.request().resources()).iterator();
      job.nodes().forEach(node -> cpusByNode.put(node, cpus.next()));
    }
    String id = Long.toString(own.leaderId());
    String nodes = HostList.compress(List.copyOf(cpusByNode.keySet()));
    variables.put("SLURM_JOB_ID", id);
    variables.put("SLURM_JOBID", id);
    variables.put("SLURM_JOB_NAME", own.request().name());
    variables.put("SLURM_JOB_PARTITION", own.allocated().partition());
    variables.put("SLURM_JOB_NODELIST", nodes);
    variables.put("SLURM_NODELIST", nodes);
    variables.put("SLURM_JOB_NUM_NODES", Integer.toString(cpusByNode.size()));
    variables.put(
        "SLURM_JOB_CPUS_PER_NODE", JobEnvironment.perNode(List.copyOf(cpusByNode.values())));
  }

  /** {@code SLURM_CPUS_ON_NODE}: every thread of the cores that the step has any part of. */
  static int cpusOnNode(JobStatus job, StepShare share) {
    NodeShare ofJob = job.allocated().shareOn(share.node()).orElseThrow();
    int threads = Math.max(1, ofJob.cpus() / Math.max(1, ofJob.cores().length()));
    return IntMath.divide(share.cpus(), threads, RoundingMode.CEILING) * threads;
  }
}
