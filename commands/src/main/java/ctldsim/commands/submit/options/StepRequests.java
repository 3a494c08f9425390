package ctldsim.commands.submit.options;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import com.google.common.primitives.Ints;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.kernel.Clock;
import ctldsim.common.message.NodeShare;
import ctldsim.protocol.job.GresRequest;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.ResourceRequest;
import ctldsim.protocol.job.ResourceRequestBuilder;
import ctldsim.protocol.job.SubmissionBuilder;
import ctldsim.protocol.step.StepRequest;
import ctldsim.protocol.step.StepRequestBuilder;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;

/** Makes the request for a step from srun's options and the job that it runs in. */
public final class StepRequests {
  private StepRequests() {}

  /** For a step in a job that was there before this srun. */
  public static StepRequest within(JobStatus job, ResourceOptions resources, String program) {
    return within(job, resources, program, resources.asked().toBuilder());
  }

  /**
   * For one part of a heterogeneous step in a plain job. It takes as few nodes as its tasks need,
   * and none that earlier parts have {@code taken}.
   */
  public static StepRequest beside(
      List<String> taken, JobStatus job, ResourceOptions resources, String program) {
    ResourceRequestBuilder step = resources.asked().toBuilder();
    if (step.minNodes() == 0) {
      step.minNodes(nodesForTasks(step, job));
    }
    Set<String> excluded = new LinkedHashSet<>(step.excludedNodes());
    excluded.addAll(taken);
    int held = job.nodes().size();
    if (!taken.isEmpty() && held - excluded.size() < step.minNodes()) {
      throw CommandFailure.error(
          "Allocation failure of "
              + step.minNodes()
              + " nodes: job size of "
              + held
              + ", already allocated "
              + excluded.size()
              + " nodes to previous components.");
    }
    if (!Collections.disjoint(taken, step.requiredNodes())) {
      throw CommandFailure.error(
          "Requested nodelist "
              + HostList.compress(step.requiredNodes())
              + " overlaps with excluded "
              + HostList.compressSorted(List.copyOf(excluded))
              + ".\nJob not submitted.");
    }
    return within(job, resources, program, step.excludedNodes(ImmutableList.copyOf(excluded)));
  }

  private static int nodesForTasks(ResourceRequestBuilder step, JobStatus job) {
    int nodes = 0;
    long tasks = 0;
    for (NodeShare share : job.allocated().shares()) {
      int room = share.cpus() / Math.max(1, step.cpusPerTask());
      tasks += step.tasksPerNode() > 0 ? Math.min(room, step.tasksPerNode()) : room;
      nodes++;
      if (tasks >= step.tasks()) {
        break;
      }
    }
    return nodes;
  }

  private static StepRequest within(
      JobStatus job, ResourceOptions resources, String program, ResourceRequestBuilder step) {
    JobOptions options = resources.options();
    if (options.isTyped(JobOption.TRES_PER_TASK)
        && TaskLicenses.typedIn(options).contains("license")) {
      options.inform(
          "warning: Ignoring --tres-per-task license specification because licenses can only be specified at job allocation time, not during step allocation.");
    }
    if (options.isTyped(JobOption.CORE_SPEC)) {
      options
          .run()
          .error(
              "Ignoring --core-spec value for a job step within an existing job. Set specialized cores at job allocation time.");
    }
    fitNodes(step, job, options);
    fitTasks(step, options);
    return common(job, resources, program, step)
        .inheritsGres(!resources.gres().areGiven())
        .timeLimit(options.limit(JobOption.TIME).orElse(SlurmTime.INFINITE))
        .build();
  }

  /** For the one step of a job that this srun asked for, which has all that the job was given. */
  public static StepRequest filling(JobStatus job, ResourceOptions resources, String program) {
    int nodes = job.allocated().shares().size();
    ResourceRequestBuilder step =
        job.request().resources().toBuilder()
            .minNodes(nodes)
            .maxNodes(nodes)
            .sharing(ResourceRequest.Sharing.DEFAULT)
            .requiredNodes(ImmutableList.of())
            .excludedNodes(ImmutableList.of());
    fitTasks(step, resources.options());
    return common(job, resources, program, step).inheritsGres(step.gres().isEmpty()).build();
  }

  private static StepRequestBuilder common(
      JobStatus job, ResourceOptions resources, String program, ResourceRequestBuilder step) {
    JobOptions options = resources.options();
    CommandRun run = options.run();
    String name =
        options.isTyped(JobOption.JOB_NAME)
            ? options.text(JobOption.JOB_NAME).orElse(program)
            : program;
    boolean exact =
        options.isOn(JobOption.EXACT)
            || (step.sharing() == ResourceRequest.Sharing.EXCLUSIVE
                && options.isTyped(JobOption.EXCLUSIVE)
                && !run.cluster().config().slurm().has(ConfWord.SRUN_EXCLUSIVE_ALLOCATION))
            || (step.cpusPerTask() > 0 && !step.overcommit())
            || step.cpusPerGpu() > 0;
    SubmissionBuilder submission = JobRequests.submission(resources);
    if (!options.has(JobOption.CHDIR) && options.isInherited(JobOption.JOB_ID)) {
      submission.workDir(job.request().submission().workDir());
    }
    return StepRequest.builder(job, name)
        .srun(run.cluster().loop().eventsRun())
        .user(run.user())
        .resources(step.build())
        .exact(exact)
        .overlap(options.isOn(JobOption.OVERLAP))
        .distribution(
            options.text(JobOption.DISTRIBUTION).flatMap(Arguments::distribution).orElse(null))
        .relative(
            options.has(JobOption.RELATIVE)
                ? OptionalInt.of(options.count(JobOption.RELATIVE))
                : OptionalInt.empty())
        .noKill(options.isOn(JobOption.NO_KILL))
        .submission(submission.tres(lines(resources, step)).build());
  }

  /** A step spans all of the job's nodes, unless it says otherwise or has fewer tasks. */
  private static void fitNodes(ResourceRequestBuilder step, JobStatus job, JobOptions options) {
    int allocated =
        (int)
            job.allocated().nodes().stream()
                .filter(node -> !step.excludedNodes().contains(node))
                .count();
    if (step.minNodes() == 0) {
      step.minNodes(Math.max(1, step.tasks() > 0 ? Math.min(step.tasks(), allocated) : allocated));
    }
    int held = job.allocated().shares().size();
    if (step.minNodes() > held
        && !options.isTyped(JobOption.NODES)
        && job.resizeTime() != Clock.UNSET) {
      // The job has lost a node since its script's environment was made.
      options
          .run()
          .error(
              "SLURM_JOB_NUM_NODES environment variable conflicts with allocated node count ("
                  + step.minNodes()
                  + " != "
                  + held
                  + ").");
      step.minNodes(held).maxNodes(held);
    }
    if (step.minNodes() > allocated) {
      throw CommandFailure.error(
          "Only allocated "
              + allocated
              + " nodes asked for "
              + step.minNodes()
              + (step.excludedNodes().isEmpty()
                  ? ""
                  : "\nAre required nodes explicitly excluded?"));
    }
    step.maxNodes(Math.min(allocated, Math.max(step.minNodes(), step.maxNodes())));
    if (step.tasksPerNode() == 0) {
      return;
    }
    if (options.isInherited(JobOption.TASKS) && !keepsInheritedNodes(step, options)) {
      step.tasks(0);
    } else if (step.tasks() > (long) step.maxNodes() * step.tasksPerNode()) {
      options.inform(
          "warning: can't honor --ntasks-per-node set to "
              + step.tasksPerNode()
              + " which doesn't match the requested tasks "
              + step.tasks()
              + " with the maximum number of requested nodes "
              + step.maxNodes()
              + ". Ignoring --ntasks-per-node.");
      step.tasksPerNode(0);
    }
  }

  /** A count of nodes that srun has lowered to that of the tasks counts as typed. */
  private static boolean keepsInheritedNodes(ResourceRequestBuilder step, JobOptions options) {
    return options.isInherited(JobOption.NODES)
        && options
            .text(JobOption.NODES)
            .flatMap(Arguments::nodeRange)
            .filter(range -> range.min() > step.tasks())
            .isEmpty();
  }

  /** One task on each node, but with {@code -c} as many as fit. */
  private static void fitTasks(ResourceRequestBuilder step, JobOptions options) {
    if (step.tasks() == 0 && (step.tasksPerNode() > 0 || !options.has(JobOption.CPUS_PER_TASK))) {
      step.tasks(Ints.saturatedCast((long) step.maxNodes() * Math.max(1, step.tasksPerNode())));
    }
  }

  /** The lines of {@code scontrol show step}. */
  private static ImmutableMap<String, String> lines(
      ResourceOptions resources, ResourceRequestBuilder step) {
    Map<String, String> given = resources.gres().lines();
    long cpus = (long) Math.max(step.tasks(), step.minNodes()) * Math.max(1, step.cpusPerTask());
    for (GresRequest gres : step.gres()) {
      long count = Math.max(gres.perJob(), gres.perNode() * step.minNodes());
      cpus = Math.max(cpus, count * step.cpusPerGpu());
    }
    String gpus = given.get("TresPerJob");
    Map<String, String> lines =
        new LinkedHashMap<>(Maps.filterKeys(given, key -> !key.startsWith("TresPer")));
    lines.put("TresPerStep", "cpu:" + cpus + (gpus == null ? "" : "," + gpus));
    lines.putAll(Maps.filterKeys(given, key -> !key.equals("TresPerJob")));
    if (step.cpusPerTask() > 0) {
      // srun states it a second time, in an older form.
      lines.merge(
          "TresPerTask", "cpu:" + step.cpusPerTask(), (first, second) -> first + "," + second);
    }
    return ImmutableMap.copyOf(lines);
  }
}
