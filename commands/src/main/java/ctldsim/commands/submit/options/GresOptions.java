package ctldsim.commands.submit.options;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.show.Words;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.step.GpuBinding;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.accounting.TresPerTask;
import ctldsim.protocol.job.GresArithmetic;
import ctldsim.protocol.job.GresItem;
import ctldsim.protocol.job.GresRequest;
import ctldsim.protocol.job.ResourceRequest;
import ctldsim.protocol.job.TresBind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** The GRES that the options ask for: as Slurm repeats them, and as requests. */
final class GresOptions {
  private static final String GPU = "gres/gpu";

  private final JobOptions options;
  private final String perJob;
  private final String perNode;
  private final String perSocket;
  private final String perTask;

  GresOptions(JobOptions options) {
    this.options = options;
    boolean none = saysNone(options);
    perJob = none ? "" : gpus(JobOption.GPUS);
    perNode = none ? "" : join(gpus(JobOption.GPUS_PER_NODE), named(JobOption.GRES));
    perSocket = none ? "" : gpus(JobOption.GPUS_PER_SOCKET);
    String gresPerTask =
        Words.of(options.text(JobOption.TRES_PER_TASK).orElse("")).stream()
            .filter(TresPerTask::namesGres)
            .map(GresItem::withPrefix)
            .collect(joining(","));
    perTask = none ? "" : join(gresPerTask, gpusPerTask());
  }

  static boolean saysNone(JobOptions options) {
    return Ascii.equalsIgnoreCase(options.text(JobOption.GRES).orElse(""), "none");
  }

  /** Whether any option speaks of GRES, if only to decline them. */
  boolean areGiven() {
    return saysNone(options) || !(perJob + perNode + perSocket + perTask).isEmpty();
  }

  /** The lines of {@code scontrol show job}, in its order. */
  ImmutableMap<String, String> lines() {
    Map<String, String> lines = new LinkedHashMap<>();
    int cpusPerGpu = options.count(JobOption.CPUS_PER_GPU);

    lines.put("CpusPerTres", cpusPerGpu == 0 ? "" : GPU + ":" + cpusPerGpu);
    lines.put(
        "MemPerTres",
        options.has(JobOption.MEM_PER_GPU)
            ? GPU + ":" + options.mebibytes(JobOption.MEM_PER_GPU)
            : "");
    lines.put("TresBind", binding());
    lines.put(
        "TresFreq", options.text(JobOption.GPU_FREQ).map(levels -> "gpu:" + levels).orElse(""));
    lines.put("TresPerJob", perJob);
    lines.put("TresPerNode", perNode);
    lines.put("TresPerSocket", perSocket);
    lines.put("TresPerTask", perTaskLine());
    return ImmutableMap.copyOf(Maps.filterValues(lines, text -> !text.isEmpty()));
  }

  /** A {@code --tres-per-task} that names the CPUs is repeated as it was typed. */
  private String perTaskLine() {
    int cpus = options.count(JobOption.CPUS_PER_TASK);
    String typed = options.text(JobOption.TRES_PER_TASK).orElse("");
    if (cpus > 0
        && !saysNone(options)
        && Words.of(typed).stream().anyMatch(TresPerTask::countsCpus)) {
      return join(typed, gpusPerTask());
    }
    return join(join(cpus == 0 ? "" : "cpu=" + cpus, perTask), TaskLicenses.typedIn(options));
  }

  private String gpusPerTask() {
    return gpus(JobOption.GPUS_PER_TASK).replaceAll(":(\\d+)(?=,|$)", "=$1");
  }

  /** GPUs for each task bind them to it, unless another binding is named. */
  private String binding() {
    Optional<String> named =
        options
            .text(JobOption.GPU_BIND)
            .map(method -> GPU + ":" + method)
            .or(() -> options.text(JobOption.TRES_BIND));
    long gpus = parse(perTask).stream().filter(GresItem::isGpu).mapToLong(GresItem::count).sum();
    return named.orElse(gpus == 0 ? "" : GPU + ":per_task:" + gpus);
  }

  GpuBinding gpuBinding() {
    int tasksPerGpu = options.count(JobOption.TASKS_PER_GPU);
    return TresBind.ofGpus(binding())
        .orElse(tasksPerGpu > 0 ? new GpuBinding.Single(tasksPerGpu) : GpuBinding.NONE);
  }

  ImmutableList<GresRequest> requests() {
    return orFail(
        () -> GresRequest.merged(parse(perJob), parse(perNode), parse(perSocket), parse(perTask)));
  }

  /** The request with the counts that its GRES imply. */
  ResourceRequest complete(ResourceRequest job) {
    return orFail(() -> GresArithmetic.complete(job, options.count(JobOption.TASKS_PER_GPU)));
  }

  private static <T> T orFail(Supplier<T> check) {
    try {
      return check.get();
    } catch (SlurmRefusal refusal) {
      String complaint = refusal.detail().map(detail -> detail + "\n").orElse("");
      throw CommandFailure.error(complaint + refusal.error().text());
    }
  }

  private List<GresItem> parse(String list) {
    List<String> known = options.run().cluster().config().slurm().list(ConfKey.GRES_TYPES);
    List<GresItem> items = new ArrayList<>();
    for (String text : Words.of(list)) {
      GresItem item =
          GresItem.parse(text).orElseThrow(() -> CommandFailure.error(TresBind.INVALID.text()));
      if (!known.contains(item.name())) {
        throw CommandFailure.error(SlurmError.INVALID_GRES.text());
      }
      items.add(item);
    }
    return items;
  }

  private String gpus(JobOption option) {
    return prefixed(option, item -> GPU + ":" + item);
  }

  private String named(JobOption option) {
    return prefixed(option, GresItem::withPrefix);
  }

  private String prefixed(JobOption option, UnaryOperator<String> prefix) {
    return Words.of(options.text(option).orElse("")).stream().map(prefix).collect(joining(","));
  }

  private static String join(String first, String second) {
    return first.isEmpty() || second.isEmpty() ? first + second : first + "," + second;
  }
}
