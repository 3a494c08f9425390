package ctldsim.commands.submit.options;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.math.IntMath;
import com.google.common.primitives.Ints;
import ctldsim.commands.CommandFailure;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.MemorySpec;
import ctldsim.common.error.InputException;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.step.GpuBinding;
import ctldsim.protocol.job.CoreSpec;
import ctldsim.protocol.job.ResourceRequest;
import ctldsim.protocol.job.ResourceRequestBuilder;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Works out the size and shape that the options ask for, of a job or of a step. */
public final class ResourceOptions {
  private final JobOptions options;
  private final GresOptions gres;
  private final ResourceRequest request;

  /** Refuses what contradicts itself, and warns of what it has to adjust. */
  public ResourceOptions(JobOptions options) {
    OptionConflicts.settle(options);
    OptionPrerequisites.check(options);
    this.options = options;
    this.gres = new GresOptions(options);
    ResourceRequestBuilder builder =
        ResourceRequest.DEFAULT.toBuilder()
            .tasks(options.count(JobOption.TASKS))
            .tasksPerNode(options.count(JobOption.TASKS_PER_NODE))
            .tasksPerSocket(options.count(JobOption.TASKS_PER_SOCKET))
            .tasksPerCore(options.count(JobOption.TASKS_PER_CORE))
            .cpusPerTask(options.count(JobOption.CPUS_PER_TASK))
            .cpusPerGpu(options.count(JobOption.CPUS_PER_GPU))
            .minCpusPerNode(options.count(JobOption.MIN_CPUS))
            .memory(memory())
            .tmpDisk(options.mebibytes(JobOption.TMP))
            .enforceBinding(options.hasGresFlag("enforce-binding"))
            .sharing(sharing())
            .requiredNodes(requiredNodes())
            .excludedNodes(excludedNodes())
            .constraint(options.text(JobOption.CONSTRAINT).orElse(null))
            .prefer(options.text(JobOption.PREFER).orElse(null))
            .socketOrder(Arguments.socketOrder(options.text(JobOption.DISTRIBUTION).orElse("")))
            .spread(options.has(JobOption.SPREAD_JOB))
            .contiguous(options.has(JobOption.CONTIGUOUS))
            .topology(TopologyOptions.of(options))
            .overcommit(options.isOn(JobOption.OVERCOMMIT));
    setCoreSpec(builder);
    setCores(builder);
    setNodes(builder);
    TopologyOptions.checkSegments(options, builder.minNodes());
    this.request = builder.gres(gres.requests()).build();
  }

  public JobOptions options() {
    return options;
  }

  GresOptions gres() {
    return gres;
  }

  /** Just what was asked, with nothing implied. */
  ResourceRequest asked() {
    return request;
  }

  ResourceRequest forJob() {
    ResourceRequestBuilder job = request.toBuilder();
    if (job.minNodes() == 0 && job.tasks() > 0 && job.tasksPerNode() > 0) {
      job.minNodes((job.tasks() - 1) / job.tasksPerNode() + 1);
    }
    implyTasksFromCores(job);
    return gres.complete(job.build());
  }

  /**
   * With a fixed number of nodes and no count of tasks, a job has a task for each socket, core and
   * thread that it names (scenario threads-option-with-nodes-fixes-task-count).
   */
  private void implyTasksFromCores(ResourceRequestBuilder job) {
    int[] named =
        IntStream.of(job.socketsPerNode(), job.coresPerSocket(), job.threadsPerCore())
            .filter(count -> count > 0)
            .toArray();
    boolean hasFixedNodes =
        (job.minNodes() > 0 || options.has(JobOption.EXTRA_NODE_INFO))
            && job.maxNodes() <= job.minNodes();
    if (hasFixedNodes && named.length > 0 && job.tasks() == 0 && job.tasksPerNode() == 0) {
      job.tasks(
          IntStream.of(named).reduce(Math.max(1, job.minNodes()), IntMath::saturatedMultiply));
    }
  }

  public GpuBinding gpuBinding() {
    return gres.gpuBinding();
  }

  private void setNodes(ResourceRequestBuilder job) {
    Optional<Arguments.NodeRange> range =
        options.text(JobOption.NODES).flatMap(Arguments::nodeRange);
    job.minNodes(range.map(Arguments.NodeRange::min).orElse(job.requiredNodes().size()));
    job.maxNodes(range.map(Arguments.NodeRange::max).orElse(0));
    if (options.has(JobOption.USE_MIN_NODES) && range.isPresent()) {
      job.maxNodes(job.minNodes());
    }
    int tasks = job.tasks();
    if (tasks > 0 && tasks < job.minNodes()) {
      options.inform(
          "warning: can't run "
              + tasks
              + " processes on "
              + job.minNodes()
              + " nodes, setting nnodes to "
              + tasks);
      job.minNodes(tasks).maxNodes(tasks);
    } else if (tasks > 0) {
      job.maxNodes(Math.min(job.maxNodes(), tasks));
    }
  }

  private void setCoreSpec(ResourceRequestBuilder job) {
    boolean ofThreads = options.has(JobOption.THREAD_SPEC);
    JobOption option = ofThreads ? JobOption.THREAD_SPEC : JobOption.CORE_SPEC;
    if (!options.has(option)) {
      return;
    }
    if (options.run().cluster().config().slurm().flag(ConfKey.ALLOW_SPEC_RESOURCES_USAGE)) {
      job.coreSpec(new CoreSpec(options.count(option), ofThreads))
          .sharing(ResourceRequest.Sharing.EXCLUSIVE);
    } else {
      options
          .run()
          .error(
              "Ignoring "
                  + (ofThreads ? "--thread-spec" : "-S")
                  + " since it's not allowed by configuration (AllowSpecResourcesUsage = No)");
    }
  }

  private void setCores(ResourceRequestBuilder job) {
    List<String> info =
        Splitter.on(':').splitToList(options.text(JobOption.EXTRA_NODE_INFO).orElse("") + "::");
    job.socketsPerNode(countOr(JobOption.SOCKETS_PER_NODE, info.get(0), "first"));
    job.coresPerSocket(countOr(JobOption.CORES_PER_SOCKET, info.get(1), "second"));
    job.threadsPerCore(countOr(JobOption.THREADS_PER_CORE, info.get(2), "third"));
    boolean oneThread =
        options.text(JobOption.HINT).filter(hint -> !hint.equals("multithread")).isPresent();
    if (oneThread && job.threadsPerCore() == 0 && job.tasksPerCore() == 0) {
      job.threadsPerCore(1);
      if (job.coresPerSocket() == 0
          && options.text(JobOption.HINT).orElseThrow().equals("memory_bound")) {
        job.coresPerSocket(1);
      }
    }
  }

  private int countOr(JobOption option, String partOfB, String place) {
    // Of a range only the low end counts.
    String least = partOfB.replaceFirst("(?<=\\d)-(\\d+|\\*)$", "");
    Integer count = least.matches("\\*?") ? Integer.valueOf(0) : Ints.tryParse(least);
    if (count == null || count < 0) {
      throw Syntax.notNumeric(partOfB, place + " arg of -B");
    }
    return options.has(option) ? options.count(option) : count;
  }

  private @Nullable MemorySpec memory() {
    if (options.has(JobOption.MEM_PER_CPU)) {
      long each = options.mebibytes(JobOption.MEM_PER_CPU);
      return new MemorySpec(each == 0 ? MemorySpec.Per.NODE : MemorySpec.Per.CPU, each);
    }
    if (options.has(JobOption.MEM_PER_GPU)) {
      return new MemorySpec(MemorySpec.Per.GPU, options.mebibytes(JobOption.MEM_PER_GPU));
    }
    return options.has(JobOption.MEM)
        ? new MemorySpec(MemorySpec.Per.NODE, options.mebibytes(JobOption.MEM))
        : null;
  }

  private ResourceRequest.Sharing sharing() {
    if (options.has(JobOption.REBOOT)) {
      return ResourceRequest.Sharing.EXCLUSIVE;
    }
    Optional<JobOption> last = options.lastOf(JobOption.EXCLUSIVE, JobOption.OVERSUBSCRIBE);
    if (last.isEmpty()) {
      return ResourceRequest.Sharing.DEFAULT;
    }
    String whom =
        last.get() == JobOption.EXCLUSIVE
            ? options.text(JobOption.EXCLUSIVE).orElse("")
            : "oversubscribe";
    return switch (Ascii.toLowerCase(whom)) {
      case "oversubscribe" -> ResourceRequest.Sharing.OVERSUBSCRIBE;
      case "mcs" -> ResourceRequest.Sharing.EXCLUSIVE_MCS;
      case "topo" -> ResourceRequest.Sharing.EXCLUSIVE_TOPO;
      case "user" -> ResourceRequest.Sharing.EXCLUSIVE_USER;
      default -> ResourceRequest.Sharing.EXCLUSIVE;
    };
  }

  private ImmutableList<String> requiredNodes() {
    Optional<String> file =
        options
            .text(JobOption.NODE_FILE)
            .or(() -> options.text(JobOption.NODE_LIST).filter(list -> list.contains("/")));
    String list = options.text(JobOption.NODE_LIST).orElse("");
    if (file.isPresent()) {
      String text =
          options
              .run()
              .readFile(file.get())
              .orElseThrow(() -> Syntax.badValue("Invalid --nodefile node file"));
      list = hostsIn(text);
    }
    return expand(list).orElseThrow(() -> options.fatal("Invalid node list specified"));
  }

  /** A malformed list goes to the controller as one name, which it does not know. */
  private ImmutableList<String> excludedNodes() {
    String list = options.text(JobOption.EXCLUDE).orElse("");
    String hosts =
        list.contains("/")
            ? hostsIn(
                options
                    .run()
                    .readFile(list)
                    .orElseThrow(
                        () ->
                            CommandFailure.error(
                                "slurm_allocate_resources error opening file "
                                    + list
                                    + ", No such file or directory")))
            : list;
    return expand(hosts).orElse(ImmutableList.of(hosts));
  }

  private static String hostsIn(String file) {
    return CharMatcher.whitespace().trimAndCollapseFrom(file.replaceAll("#.*", ""), ',');
  }

  private static Optional<ImmutableList<String>> expand(String list) {
    try {
      return Optional.of(
          list.isEmpty()
              ? ImmutableList.of()
              : ImmutableSet.copyOf(HostList.expand(list)).asList());
    } catch (InputException malformed) {
      return Optional.empty();
    }
  }
}
