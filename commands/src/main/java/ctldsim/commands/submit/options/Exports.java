package ctldsim.commands.submit.options;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Maps;
import ctldsim.commands.show.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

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
    Map<String, String> variables = new LinkedHashMap<>();
    variables.put("SLURM_SUBMIT_DIR", options.run().invocation().folder());
    variables.put("SLURM_SUBMIT_HOST", "login");
    for (JobOption option :
        List.of(
            JobOption.CPUS_PER_GPU,
            JobOption.DISTRIBUTION,
            JobOption.GPUS,
            JobOption.GPUS_PER_NODE,
            JobOption.GPUS_PER_SOCKET,
            JobOption.HINT,
            JobOption.THREADS_PER_CORE)) {
      options.text(option).ifPresent(value -> variables.put("SLURM_" + option.name(), value));
    }
    for (JobOption option :
        List.of(JobOption.TASKS_PER_CORE, JobOption.TASKS_PER_GPU, JobOption.TASKS_PER_NODE)) {
      options.text(option).ifPresent(value -> variables.put("SLURM_N" + option.name(), value));
    }
    if (options.has(JobOption.MEM_PER_GPU)) {
      variables.put("SLURM_MEM_PER_GPU", Long.toString(options.mebibytes(JobOption.MEM_PER_GPU)));
    }
    if (options.isOn(JobOption.OVERCOMMIT)) {
      variables.put("SLURM_OVERCOMMIT", "1");
    }
    options
        .text(JobOption.DEPENDENCY)
        .ifPresent(value -> variables.put("SLURM_JOB_DEPENDENCY", value));
    options
        .text(JobOption.EXPORT)
        .filter(value -> !Ascii.equalsIgnoreCase(value, "ALL"))
        .ifPresent(value -> variables.put("SLURM_EXPORT_ENV", value));
    Map<String, String> lines = resources.gres().lines();
    Optional.ofNullable(lines.get("TresPerTask"))
        .ifPresent(value -> variables.put("SLURM_TRES_PER_TASK", value));
    Optional.ofNullable(lines.get("TresBind"))
        .ifPresent(value -> variables.put("SLURM_TRES_BIND", value));
    return variables;
  }
}
