package ctldsim.commands.submit.options;

import com.google.common.collect.ImmutableList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The variables that stand in for options. This is how srun inherits its job's size. */
final class InputVariables {
  /** Those whose variable is the command's prefix and the option's own name. */
  private static final ImmutableList<JobOption> BY_NAME =
      ImmutableList.of(
          JobOption.ACCOUNT,
          JobOption.CONSTRAINT,
          JobOption.CPUS_PER_GPU,
          JobOption.EXCLUSIVE,
          JobOption.GPUS,
          JobOption.GPU_BIND,
          JobOption.GPUS_PER_NODE,
          JobOption.GPUS_PER_SOCKET,
          JobOption.GPUS_PER_TASK,
          JobOption.GRES,
          JobOption.GRES_FLAGS,
          JobOption.HINT,
          JobOption.MEM_PER_CPU,
          JobOption.MEM_PER_GPU,
          JobOption.NO_KILL,
          JobOption.OPEN_MODE,
          JobOption.OVERCOMMIT,
          JobOption.PARTITION,
          JobOption.QOS,
          JobOption.RESERVATION,
          JobOption.SIGNAL,
          JobOption.THREADS_PER_CORE,
          JobOption.TRES_BIND,
          JobOption.TRES_PER_TASK,
          JobOption.USE_MIN_NODES);

  private InputVariables() {}

  /** Of two variables for one option, the later wins. */
  static Map<String, JobOption> of(Client client) {
    Map<String, JobOption> variables = new LinkedHashMap<>();
    variables.put("SLURM_HINT", JobOption.HINT);
    for (JobOption option : BY_NAME) {
      if (option.belongsTo(client)) {
        variables.put(client.prefix + option.name(), option);
      }
    }
    variables.put(client.prefix + "MEM_PER_NODE", JobOption.MEM);
    variables.put(client.prefix + "TIMELIMIT", JobOption.TIME);
    switch (client) {
      case SBATCH -> addOfSbatch(variables);
      case SRUN -> addOfSrun(variables);
      case SALLOC -> variables.put("SALLOC_IMMEDIATE", JobOption.IMMEDIATE);
    }
    return variables;
  }

  private static void addOfSbatch(Map<String, JobOption> variables) {
    variables.put("SBATCH_ARRAY_INX", JobOption.ARRAY);
    for (JobOption option :
        List.of(
            JobOption.DISTRIBUTION,
            JobOption.ERROR,
            JobOption.EXPORT,
            JobOption.IGNORE_PBS,
            JobOption.JOB_NAME,
            JobOption.NO_REQUEUE,
            JobOption.OUTPUT,
            JobOption.REQUEUE,
            JobOption.WAIT)) {
      variables.put("SBATCH_" + option.name(), option);
    }
  }

  private static void addOfSrun(Map<String, JobOption> variables) {
    for (JobOption option :
        List.of(
            JobOption.CPUS_PER_TASK,
            JobOption.DEPENDENCY,
            JobOption.DISTRIBUTION,
            JobOption.EXACT,
            JobOption.JOB_ID,
            JobOption.JOB_NAME,
            JobOption.OVERLAP)) {
      variables.put("SLURM_" + option.name(), option);
    }
    variables.put("SLURM_EXPORT_ENV", JobOption.EXPORT);
    variables.put("SRUN_EXPORT_ENV", JobOption.EXPORT);
    variables.put("SLURM_JOB_NUM_NODES", JobOption.NODES);
    variables.put("SLURM_KILL_BAD_EXIT", JobOption.KILL_ON_BAD_EXIT);
    variables.put("SLURM_LABELIO", JobOption.LABEL);
    variables.put("SLURM_NPROCS", JobOption.TASKS);
    variables.put("SLURM_NTASKS", JobOption.TASKS);
    variables.put("SLURM_NTASKS_PER_CORE", JobOption.TASKS_PER_CORE);
    variables.put("SLURM_NTASKS_PER_GPU", JobOption.TASKS_PER_GPU);
    variables.put("SLURM_NTASKS_PER_NODE", JobOption.TASKS_PER_NODE);
    variables.put("SLURM_WAIT", JobOption.WAIT_FOR_TASKS);
    variables.put("SRUN_ERROR", JobOption.ERROR);
    variables.put("SRUN_OUTPUT", JobOption.OUTPUT);
  }
}
