package ctldsim.commands.submit.options;

import com.google.common.base.Ascii;

/** A command that asks for a job. */
public enum Client {
  SBATCH("SBATCH_"),
  SRUN("SLURM_"),
  SALLOC("SALLOC_");

  /** How the variables that stand in for its options begin. */
  final String prefix;

  Client(String prefix) {
    this.prefix = prefix;
  }

  public String command() {
    return Ascii.toLowerCase(name());
  }
}
