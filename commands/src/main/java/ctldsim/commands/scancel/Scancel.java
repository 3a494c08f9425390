package ctldsim.commands.scancel;

import ctldsim.commands.Command;
import ctldsim.commands.CommandRun;
import ctldsim.commands.getopt.ManualTable;
import java.util.List;

/** Cancels or signals jobs, tasks of arrays and steps. */
public final class Scancel implements Command {
  @Override
  public void start(CommandRun run) {
    new Cancellation(run, ScancelOptions.of(run)).begin();
  }

  @Override
  public List<ManualTable> manual() {
    return List.of(ScancelOptions.TABLE.manual(), ScancelOptions.VARIABLES.manual());
  }
}
