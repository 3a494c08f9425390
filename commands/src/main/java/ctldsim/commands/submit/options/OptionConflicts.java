package ctldsim.commands.submit.options;

import ctldsim.commands.CommandFailure;
import ctldsim.commands.show.Words;
import ctldsim.protocol.accounting.TresPerTask;
import java.util.ArrayList;
import java.util.List;

/** Refuses options that exclude each other, and lets a typed one drive out an inherited rival. */
final class OptionConflicts {
  private OptionConflicts() {}

  static void settle(JobOptions options) {
    keepOne(
        options,
        List.of(JobOption.MEM, JobOption.MEM_PER_CPU, JobOption.MEM_PER_GPU),
        "--mem, --mem-per-cpu, and --mem-per-gpu are mutually exclusive.",
        "SLURM_MEM_PER_CPU, SLURM_MEM_PER_GPU, and SLURM_MEM_PER_NODE are mutually exclusive.");
    keepOne(
        options,
        List.of(JobOption.CORE_SPEC, JobOption.THREAD_SPEC),
        "-S/--core-spec and --thred-spec options are mutually exclusive",
        "Both --core-spec and --thread-spec set using environment variables. Those options are mutually exclusive.");
    splitTresPerTask(options);
    String cpus =
        "--cpus-per-task, --tres-per-task=cpu:#, and --cpus-per-gpu are mutually exclusive";
    keepOne(options, List.of(JobOption.CPUS_PER_TASK, JobOption.CPUS_PER_GPU), cpus, cpus);
    if (options.isTyped(JobOption.GPUS) && options.isInherited(JobOption.GPUS_PER_NODE)) {
      options.drop(JobOption.GPUS_PER_NODE);
    }
    boolean gresNamesGpus =
        Words.of(options.text(JobOption.GRES).orElse("")).stream()
            .anyMatch(item -> item.matches("(gres[/:])?gpu([:=].*)?"));
    if (gresNamesGpus && options.has(JobOption.GPUS_PER_NODE)) {
      throw options.fatal("--gpus-per-node and --gres=gpu are mutually exclusive.");
    }
    for (JobOption rival :
        List.of(JobOption.GPUS_PER_TASK, JobOption.GPUS_PER_SOCKET, JobOption.TASKS_PER_NODE)) {
      if (options.has(JobOption.TASKS_PER_GPU) && options.isTyped(rival)) {
        throw options.fatal(
            rival.longName()
                + " is mutually exclusive with --ntasks-per-gpu and SLURM_NTASKS_PER_GPU");
      }
    }
    if (options.isTyped(JobOption.EXACT) && options.has(JobOption.WHOLE)) {
      throw CommandFailure.error("--exact and --whole are mutually exclusive.");
    }
    if (options.isTyped(JobOption.EXCLUSIVE) && options.isTyped(JobOption.OVERLAP)) {
      throw CommandFailure.error("--exclusive and --overlap are mutually exclusive");
    }
    if (options.has(JobOption.RELATIVE)
        && (options.has(JobOption.NODE_LIST) || options.has(JobOption.EXCLUDE))) {
      throw CommandFailure.error("-r,--relative not allowed with -w,--nodelist or -x,--exclude.");
    }
  }

  private static void keepOne(
      JobOptions options, List<JobOption> rivals, String ifTyped, String ifInherited) {
    long typed = rivals.stream().filter(options::isTyped).count();
    if (typed > 1) {
      throw options.fatal(ifTyped);
    }
    if (typed == 1) {
      rivals.stream().filter(options::isInherited).forEach(options::drop);
    } else if (rivals.stream().filter(options::has).count() > 1) {
      throw options.fatal(ifInherited);
    }
  }

  /** Takes the CPUs from {@code --tres-per-task}, and drops what an option of its own replaces. */
  private static void splitTresPerTask(JobOptions options) {
    boolean typed = options.isTyped(JobOption.TRES_PER_TASK);
    List<String> kept = new ArrayList<>();
    for (String item : Words.of(options.text(JobOption.TRES_PER_TASK).orElse(""))) {
      boolean cpu = TresPerTask.countsCpus(item);
      JobOption sibling = cpu ? JobOption.CPUS_PER_TASK : JobOption.GPUS_PER_TASK;
      boolean replaced = (cpu || item.matches("(gres/)?gpu[:=].*")) && options.isTyped(sibling);
      if (replaced && typed) {
        throw options.fatal(
            "You can not have --tres-per-task="
                + (cpu ? "cpu" : "gres/gpu")
                + "= and "
                + sibling.longName()
                + " please use one or the other");
      } else if (!replaced) {
        kept.add(item);
        if (cpu) {
          set(options, sibling, item.substring("cpu=".length()), typed);
        }
      }
    }
    set(options, JobOption.TRES_PER_TASK, String.join(",", kept), typed);
  }

  private static void set(JobOptions options, JobOption option, String value, boolean typed) {
    if (typed) {
      options.give(option, value);
    } else {
      options.inherit(option, value);
    }
  }
}
