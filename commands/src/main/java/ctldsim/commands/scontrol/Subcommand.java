package ctldsim.commands.scontrol;

import java.util.List;

/** What scontrol does for one keyword. */
interface Subcommand {
  /** Carries it out. {@code words} begin with the keyword, as it was typed. */
  void run(ScontrolRun session, List<String> words);
}
