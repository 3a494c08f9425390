package ctldsim.commands;

import ctldsim.commands.getopt.ManualTable;
import java.util.List;

/** One of Slurm's commands. It keeps no state: each run makes its own. */
public interface Command {
  /** Begins a run, from an event of its own. The run lasts until it exits or fails. */
  void start(CommandRun run);

  /** Its options, keys and fields, from which the manual and {@code --help} are made. */
  List<ManualTable> manual();
}
