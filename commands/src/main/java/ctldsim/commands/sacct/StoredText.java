package ctldsim.commands.sacct;

import com.google.common.base.Joiner;
import ctldsim.commands.CommandRun;
import ctldsim.commands.report.AdminLevels;
import ctldsim.commands.show.ArrayText;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.message.BatchWork;
import ctldsim.protocol.accounting.AccountUser;
import ctldsim.protocol.accounting.DbdRequest;
import ctldsim.protocol.accounting.RunQuery;
import ctldsim.protocol.accounting.RunView;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobStatus;

/** What {@code --batch-script} and {@code --env-vars} print of a job instead of its fields. */
enum StoredText {
  SCRIPT(ConfWord.JOB_SCRIPT, "scripts"),
  VARIABLES(ConfWord.JOB_ENV, "environment");

  private static final int RULE_WIDTH = 80;

  private final ConfWord storeFlag;
  private final String noun;

  StoredText(ConfWord storeFlag, String noun) {
    this.storeFlag = storeFlag;
    this.noun = noun;
  }

  /** Only an operator is shown those of other users. */
  void print(CommandRun run, Query query, RunQuery asked) {
    if (asked.jobs().isEmpty()) {
      throw RunFilter.fatal(
          "When requesting job "
              + noun
              + " you must also request specific jobs with the '-j' option.");
    }
    boolean seesAll = AdminLevels.reaches(run, AccountUser.AdminLevel.OPERATOR);
    for (RunView view :
        run.cluster().slurmdbd().handle(run.user(), new DbdRequest.ListRuns(asked))) {
      JobStatus job = view.status();
      if (seesAll || job.request().user().equals(run.user())) {
        if (query.options().withHeader) {
          run.stdout()
              .line(
                  title(ArrayText.jobId(job, query.style().longestIndices()))
                      + "\n"
                      + "-".repeat(RULE_WIDTH));
        }
        run.stdout().write(textOf(job.request(), query.conf()));
      }
    }
  }

  private String title(String id) {
    return this == SCRIPT
        ? "Batch Script for " + id
        : "Environment used for " + id + " (must be batch to display)";
  }

  private String textOf(JobRequest request, SlurmConf conf) {
    if (!conf.has(storeFlag) || !(request.work() instanceof BatchWork.Script script)) {
      return "NONE\n";
    }
    return this == SCRIPT
        ? script.text()
        : Joiner.on('\n').withKeyValueSeparator('=').join(request.submission().environment())
            + "\n";
  }
}
