package ctldsim.commands.report;

import ctldsim.commands.Command;
import ctldsim.commands.CommandRun;
import ctldsim.commands.getopt.ManualTable;
import ctldsim.commands.getopt.OptionTable;
import java.util.function.Function;

/** Whether a command was asked for its help or its version, wherever that option stood. */
public final class AboutCommand {
  private boolean help;
  private boolean version;

  /** Adds {@code -V} and the options of {@code helpForm}, such as {@code h|help|usage}. */
  public static <S> OptionTable<S> addOptions(
      OptionTable<S> options, String helpForm, Function<S, AboutCommand> about) {
    return options
        .flag(helpForm, "List what is modelled", settings -> about.apply(settings).askForHelp())
        .flag(
            "V|version",
            "Print Slurm's version",
            settings -> about.apply(settings).askForVersion());
  }

  public void askForHelp() {
    help = true;
  }

  public void askForVersion() {
    version = true;
  }

  /** Prints what was asked for and ends the run, or else returns false. */
  public boolean answers(CommandRun run, Command command) {
    if (help) {
      ManualTable.printModelled(command.manual(), run.stdout());
    } else if (version) {
      run.stdout().line("slurm " + run.cluster().version().release());
    } else {
      return false;
    }
    run.exit(0);
    return true;
  }
}
