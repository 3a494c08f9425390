package ctldsim.commands.sacctmgr;

import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.commands.getopt.Keyword;
import ctldsim.commands.report.AdminLevels;
import ctldsim.commands.report.Report;
import ctldsim.commands.report.ReportStyle;
import ctldsim.protocol.accounting.AccountUser;
import java.util.List;

/**
 * The orders about slurmdbd's own upkeep. The simulated one has no file to read again, no sums to
 * roll up and no statistics, and never loses the end of a job.
 */
final class Housekeeping {
  private static final Keyword RECONFIGURE = new Keyword("rec[onfigure]");
  private static final Keyword ROLLUP = new Keyword("ro[llup]");
  private static final Keyword CLEAR = new Keyword("cle[ar]");
  static final Keyword FEDERATIONS = new Keyword("F[ederations]");
  static final Keyword RUNAWAY_JOBS = new Keyword("Ru[nAwayJobs]");

  private Housekeeping() {}

  static boolean isAskedBy(String command) {
    return RECONFIGURE.matches(command) || ROLLUP.matches(command) || CLEAR.matches(command);
  }

  /** Returns the exit status. */
  static int carryOut(CommandRun run, List<String> words) {
    boolean isAdministrator = AdminLevels.reaches(run, AccountUser.AdminLevel.ADMINISTRATOR);
    if (CLEAR.matches(words.get(0))) {
      if (words.size() < 2 || !new Keyword("S[tats]").matches(words.get(1))) {
        throw CommandFailure.plain(
            1, "No valid entity in list command\nInput line must include \"Stats\"");
      }
      return isAdministrator ? 0 : 1;
    }
    if (ROLLUP.matches(words.get(0)) && isAdministrator) {
      run.info("accounting_storage/slurmdbd: acct_storage_p_roll_usage: SUCCESS");
    }
    return 0;
  }

  /** There is one cluster, and so no row. */
  static void showFederations(CommandRun run, List<String> words, ReportStyle style) {
    String format =
        words.stream()
            .map(Term::of)
            .filter(term -> term.is("Fo[rmat]"))
            .map(Term::value)
            .findFirst()
            .orElse("Federation,Cluster,ID,Features,FedState");
    new Report<String>()
        .add("Fede[ration]", "Federation", 10, "", row -> row)
        .add("C[luster]", "Cluster", 10, "", row -> row)
        .add("ID", "ID", 2, "", row -> row)
        .add("Fea[tures]", "Features", 20, "", row -> row)
        .add("FedS[tate]", "FedState", 12, "", row -> row)
        .print(
            format,
            List.of(),
            style,
            run.stdout(),
            name -> CommandFailure.plain(1, "Unknown field '" + name + "'"));
  }

  static void showRunawayJobs(CommandRun run) {
    if (!AdminLevels.reaches(run, AccountUser.AdminLevel.OPERATOR)) {
      throw CommandFailure.error("You must have an AdminLevel>=Operator to fix runaway jobs");
    }
    run.stdout()
        .line(
            "Runaway Jobs: No runaway jobs found on cluster "
                + run.cluster().config().slurm().clusterName());
  }
}
