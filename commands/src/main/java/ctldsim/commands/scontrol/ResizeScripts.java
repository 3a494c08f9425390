package ctldsim.commands.scontrol;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import ctldsim.commands.CommandRun;
import ctldsim.common.process.Output;
import ctldsim.protocol.admin.RequestEdit;
import ctldsim.protocol.job.JobEnvironment;
import ctldsim.protocol.job.JobStatus;
import java.util.Map;

/** The scripts that scontrol writes within a job that it has shrunk, to correct its variables. */
final class ResizeScripts {
  private static final ImmutableList<String> RESET =
      ImmutableList.of(
          "SLURM_NODELIST",
          "SLURM_JOB_NODELIST",
          "SLURM_NNODES",
          "SLURM_JOB_NUM_NODES",
          "SLURM_JOB_CPUS_PER_NODE");
  private static final ImmutableList<String> UNSET =
      ImmutableList.of("SLURM_NPROCS", "SLURM_NTASKS", "SLURM_TASKS_PER_NODE");

  private ResizeScripts() {}

  static boolean areWantedBy(CommandRun run, RequestEdit edit) {
    return run.environment().containsKey("SLURM_JOBID") && changesSize(edit);
  }

  static boolean changesSize(RequestEdit edit) {
    return edit.minNodes() != null || edit.requiredNodes() != null;
  }

  static void write(CommandRun run, JobStatus job) {
    Map<String, String> now = JobEnvironment.ofAllocation(run.cluster().config().slurm(), job);
    String name = "slurm_job_" + job.id() + "_resize";
    Output sh = run.openFile(name + ".sh", /* append= */ false);
    Output csh = run.openFile(name + ".csh", /* append= */ false);
    for (String variable : Iterables.filter(RESET, run.environment()::containsKey)) {
      String value = variable.endsWith("NODES") ? now.get(variable) : '"' + now.get(variable) + '"';
      sh.line("export " + variable + "=" + value);
      csh.line("setenv " + variable + " " + value);
    }
    if (run.environment().containsKey("SLURM_TASKS_PER_NODE")) {
      UNSET.forEach(variable -> sh.line("unset " + variable));
      UNSET.forEach(variable -> csh.line("unsetenv " + variable));
    }
    run.stdout().line("To reset Slurm environment variables, execute");
    run.stdout().line("  For bash or sh shells:  . ./" + name + ".sh");
    run.stdout().line("  For csh shells:         source ./" + name + ".csh");
  }
}
