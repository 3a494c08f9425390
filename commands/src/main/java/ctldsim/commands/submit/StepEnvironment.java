package ctldsim.commands.submit;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import ctldsim.commands.submit.options.Exports;
import ctldsim.commands.submit.options.JobOption;
import ctldsim.commands.submit.options.JobOptions;
import ctldsim.common.hostlist.HostList;
import ctldsim.protocol.job.JobEnvironment;
import ctldsim.protocol.step.Step;
import java.util.Map;

/** The variables that srun adds for the tasks of its step. */
final class StepEnvironment {
  private StepEnvironment() {}

  static ImmutableMap<String, String> of(Step step, JobOptions options, Map<String, String> own) {
    Map<String, String> variables = Exports.chosen(options, own);
    String id = Integer.toString(step.id());
    String nodes = Integer.toString(step.shares().size());
    String tasks = Integer.toString(step.tasks());
    String tasksPerNode =
        JobEnvironment.perNode(Lists.transform(step.shares(), share -> share.tasks().length()));
    variables.put("PWD", step.request().submission().workDir());
    variables.put("SLURM_STEP_ID", id);
    variables.put("SLURM_STEPID", id);
    variables.put("SLURM_STEP_NODELIST", HostList.compress(step.nodes()));
    variables.put("SLURM_STEP_NUM_NODES", nodes);
    variables.put("SLURM_STEP_NUM_TASKS", tasks);
    variables.put("SLURM_STEP_TASKS_PER_NODE", tasksPerNode);
    if (!options.has(JobOption.PRESERVE_ENV)) {
      variables.put("SLURM_NNODES", nodes);
      variables.put("SLURM_NTASKS", tasks);
      variables.put("SLURM_NPROCS", tasks);
      variables.put("SLURM_TASKS_PER_NODE", tasksPerNode);
    }
    options
        .text(JobOption.CPUS_PER_TASK)
        .ifPresent(cpus -> variables.put("SLURM_CPUS_PER_TASK", cpus));
    return ImmutableMap.copyOf(variables);
  }
}
