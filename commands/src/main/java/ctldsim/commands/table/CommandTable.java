package ctldsim.commands.table;

import com.google.common.collect.ImmutableMap;
import ctldsim.commands.Command;
import ctldsim.commands.sacct.Sacct;
import ctldsim.commands.sacctmgr.Sacctmgr;
import ctldsim.commands.scancel.Scancel;
import ctldsim.commands.scontrol.Scontrol;
import ctldsim.commands.sinfo.Sinfo;
import ctldsim.commands.sprio.Sprio;
import ctldsim.commands.squeue.Squeue;
import ctldsim.commands.sshare.Sshare;
import ctldsim.commands.submit.Salloc;
import ctldsim.commands.submit.Sbatch;
import ctldsim.commands.submit.Srun;
import ctldsim.commands.why.WhyCommand;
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
    table.put("cat", () -> new Cat());
    table.put("why", () -> new WhyCommand());
    return table.buildOrThrow();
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
          case "cat" -> "slurm-1.out";
          case "why" -> "job 1";
          default -> "--help";
        };
  }
}
