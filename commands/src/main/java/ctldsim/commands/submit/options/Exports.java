package ctldsim.commands.submit.options;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Maps;
import ctldsim.commands.show.Words;
import ctldsim.protocol.job.StoredOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The variables that a command hands on to its job or step. */
public final class Exports {
  /** What a login sets, which a batch job has even when it is given nothing. */
  private static final ImmutableSet<String> LOGIN =
      ImmutableSet.of("HOME", "LOGNAME", "PATH", "USER");

  private Exports() {}

  /** What {@code --export} lets through, which always includes Slurm's own variables. */
  public static Map<String, String> chosen(JobOptions options, Map<String, String> own) {
    List<String> items = Words.of(options.text(JobOption.EXPORT).orElse("ALL"));
    boolean all = items.stream().anyMatch(item -> Ascii.equalsIgnoreCase(item, "ALL"));
    Map<String, String> variables =
        new LinkedHashMap<>(
            all
                ? own
                : Maps.filterKeys(
                    own,
                    name ->
                        name.startsWith("SLURM_") || LOGIN.contains(name) || items.contains(name)));
    for (String item : items) {
      int equals = item.indexOf('=');
      if (equals > 0) {
        variables.put(item.substring(0, equals), item.substring(equals + 1));
      }
    }
    return variables;
  }

  /** The variables that repeat the options of a job, for its sruns to inherit. */
  static Map<String, String> ofOptions(ResourceOptions resources) {
    JobOptions options = resources.options();
    Map<String, String> variables = new LinkedHashMap<>(ofJobAndStep(resources));
    variables.put("SLURM_SUBMIT_DIR", options.run().invocation().folder());
    variables.put("SLURM_SUBMIT_HOST", "login");
    repeat(
        options,
        variables,
        "SLURM_",
        JobOption.ACCTG_FREQ,
        JobOption.CPUS_PER_GPU,
        JobOption.GPUS,
        JobOption.GPUS_PER_NODE,
        JobOption.GPUS_PER_SOCKET,
        JobOption.HINT,
        JobOption.MEM_BIND);
    repeat(
        options,
        variables,
        "SLURM_N",
        JobOption.TASKS_PER_CORE,
        JobOption.TASKS_PER_GPU,
        JobOption.TASKS_PER_NODE,
        JobOption.TASKS_PER_SOCKET);
    if (options.has(JobOption.THREADS_PER_CORE)
        || (options.has(JobOption.HINT) && resources.asked().threadsPerCore() > 0)) {
      put(
          variables,
          "SLURM_THREADS_PER_CORE",
          Integer.toString(resources.asked().threadsPerCore()));
    }
    if (options.has(JobOption.MEM_PER_GPU)) {
      variables.put("SLURM_MEM_PER_GPU", Long.toString(options.mebibytes(JobOption.MEM_PER_GPU)));
    }
    if (options.isOn(JobOption.OVERCOMMIT)) {
      variables.put("SLURM_OVERCOMMIT", "1");
    }
    if (options.client() != Client.SALLOC) {
      repeat(options, variables, "SLURM_JOB_", JobOption.DEPENDENCY);
    }
    options
        .text(JobOption.EXPORT)
        .filter(value -> !Ascii.equalsIgnoreCase(value, "ALL"))
        .ifPresent(value -> variables.put("SLURM_EXPORT_ENV", value));
    options
        .text(JobOption.OPEN_MODE)
        .filter(mode -> options.client() == Client.SBATCH)
        .ifPresent(mode -> variables.put("SLURM_OPEN_MODE", mode.substring(0, 1)));
    put(
        variables,
        "SLURM_MEM_BIND_VERBOSE",
        PinningOption.MEMORY.variables(options).get("SLURM_MEM_BIND_VERBOSE"));
    put(variables, "SLURM_PROFILE", StoredOptions.of(options).get(StoredOption.PROFILE));
    Map<String, String> lines = resources.gres().lines();
    put(variables, "SLURM_TRES_PER_TASK", lines.get("TresPerTask"));
    put(variables, "SLURM_TRES_BIND", lines.get("TresBind"));
    return variables;
  }

  /** The variables that repeat the options of a step to its tasks. */
  public static Map<String, String> ofStep(ResourceOptions resources) {
    JobOptions options = resources.options();
    Map<String, String> variables = ofJobAndStep(resources);
    repeat(options, variables, "SLURM_", JobOption.CPUS_PER_TASK);
    variables.putAll(PinningOption.CPU.variables(options));
    variables.putAll(PinningOption.MEMORY.variables(options));
    return variables;
  }

  private static Map<String, String> ofJobAndStep(ResourceOptions resources) {
    JobOptions options = resources.options();
    Map<String, String> variables = new LinkedHashMap<>();
    repeat(
        options,
        variables,
        "SLURM_",
        JobOption.CONTAINER,
        JobOption.CONTAINER_ID,
        JobOption.CONTAINER_TYPE,
        JobOption.DISTRIBUTION,
        JobOption.GPU_FREQ,
        JobOption.NETWORK);
    String distribution = options.text(JobOption.DISTRIBUTION).orElse("");
    if (distribution.startsWith("plane=")) {
      variables.put("SLURM_DISTRIBUTION", "plane");
      variables.put(
          OptionReader.PLANE_SIZE,
          Integer.toString(Arguments.distribution(distribution).orElseThrow().plane()));
    }
    Map<StoredOption, String> stored = StoredOptions.of(options);
    put(variables, "SLURM_CPU_FREQ_REQ", stored.get(StoredOption.CPU_FREQ));
    put(variables, "SLURM_OOM_KILL_STEP", stored.get(StoredOption.OOM_KILL_STEP));
    return variables;
  }

  /** Sets a variable, named by {@code prefix} and the option, for each option that is given. */
  private static void repeat(
      JobOptions options, Map<String, String> variables, String prefix, JobOption... repeated) {
    for (JobOption option : repeated) {
      options.text(option).ifPresent(value -> variables.put(prefix + option.name(), value));
    }
  }

  private static void put(Map<String, String> variables, String name, @Nullable String value) {
    if (value != null) {
      variables.put(name, value);
    }
  }
}
