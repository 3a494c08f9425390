package ctldsim.commands.table;

import com.google.common.collect.ImmutableMap;
import ctldsim.commands.Command;
import ctldsim.commands.sacct.Sacct;
import ctldsim.commands.sacctmgr.Sacctmgr;
import ctldsim.commands.scancel.Scancel;
import ctldsim.commands.scontrol.Scontrol;
import ctldsim.commands.sdiag.Sdiag;
import ctldsim.commands.sinfo.Sinfo;
import ctldsim.commands.sprio.Sprio;
import ctldsim.commands.squeue.Squeue;
import ctldsim.commands.sshare.Sshare;
import ctldsim.commands.submit.Salloc;
import ctldsim.commands.submit.Sbatch;
import ctldsim.commands.submit.Srun;
import ctldsim.commands.why.WhyCommand;
import java.util.Optional;
import java.util.function.Supplier;

/** Every command by its name, in the order of the manual. One is built only when it is used. */
final class CommandTable {
  private CommandTable() {}

  static ImmutableMap<String, Supplier<Command>> entries() {
    ImmutableMap.Builder<String, Supplier<Command>> table = ImmutableMap.builder();
    // A constructor reference would load its class now; a lambda loads it at the first call.
    table.put("sbatch", () -> new Sbatch());
    table.put("srun", () -> new Srun());
    table.put("salloc", () -> new Salloc());
    table.put("scancel", () -> new Scancel());
    table.put("squeue", () -> new Squeue());
    table.put("sinfo", () -> new Sinfo());
    table.put("scontrol", () -> new Scontrol());
    table.put("sacct", () -> new Sacct());
    table.put("sacctmgr", () -> new Sacctmgr());
    table.put("sprio", () -> new Sprio());
    table.put("sshare", () -> new Sshare());
    table.put("sdiag", () -> new Sdiag());
    table.put("cat", () -> new Cat());
    table.put("why", () -> new WhyCommand());
    return table.buildOrThrow();
  }

  /** The first line of {@code --usage}, by which programs know the command (scenario usage). */
  static Optional<String> usage(String name) {
    return Optional.ofNullable(
        switch (name) {
          case "sbatch" -> "Usage: sbatch [-N nnodes] [-n ntasks]";
          case "srun" -> "Usage: srun [-N nnodes] [-n ntasks] [-i in] [-o out] [-e err]";
          case "salloc" ->
              "Usage: salloc [-N numnodes|[min nodes]-[max nodes]] [-n num-processors]";
          case "scancel" ->
              "Usage: scancel [-A account] [--batch] [--ctld] [--full] [--interactive] [-n job_name]";
          case "squeue" ->
              "Usage: squeue [-A account] [--clusters names] [-i seconds] [--job jobid]";
          case "sinfo" ->
              "Usage: sinfo [-abdelNRrsTv] [-i seconds] [-t states] [-p partition] [-n nodes]";
          case "scontrol" -> "scontrol [<OPTION>] [<COMMAND>]";
          case "sacct" -> "Usage: sacct [options]";
          case "sacctmgr" -> "sacctmgr [<OPTION>] [<COMMAND>]";
          case "sprio" -> "Usage: sprio [-j jid[s]] [-u user_name[s]] [-o format] [-p partitions]";
          case "sshare" -> "Usage:  sshare [OPTION]";
          case "sdiag" -> "Usage: sdiag [-M cluster] [-aritT]";
          default -> null;
        });
  }

  /** A line that shows the command at work. */
  static String example(String name) {
    return name
        + " "
        + switch (name) {
          case "sbatch" -> "--gres=gpu:2 --time=30 --wrap 'sleep 600'";
          case "srun" -> "--ntasks=2 hostname";
          case "salloc" -> "--nodes=2 srun hostname";
          case "scancel" -> "--state=PENDING --user=user1";
          case "squeue" -> "--start";
          case "sinfo" -> "--Node --long";
          case "scontrol" -> "--details show job 1";
          case "sacct" -> "--format=JobID,State,ExitCode,Elapsed";
          case "sacctmgr" -> "--immediate add account physics";
          case "sprio", "sshare" -> "--long";
          case "sdiag" -> "--json";
          case "cat" -> "slurm-1.out";
          case "why" -> "job 1";
          default -> "--help";
        };
  }
}
