package ctldsim.commands.sdiag;

import ctldsim.commands.Command;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.commands.getopt.ManualTable;
import ctldsim.commands.getopt.OptionTable;
import ctldsim.commands.json.DataAnswer;
import ctldsim.commands.json.DataFormat;
import ctldsim.commands.json.DataMap;
import ctldsim.commands.report.AboutCommand;
import ctldsim.common.format.SlurmTime;
import ctldsim.protocol.ResetStatistics;
import ctldsim.protocol.ShowStatistics;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Prints the controller's counters of jobs. Slurm's timings of cycles and calls are left out, since
 * simulated work takes no time; nor does anything wait for a thread or an agent.
 */
public final class Sdiag implements Command {
  private static final int FAILURE = 255;

  @SuppressWarnings("InlineFormatString") // It reads best as one block.
  private static final String REPORT =
      """
      *******************************************************
      sdiag output at %1$s
      Data since      %2$s
      *******************************************************
      Server thread count:  1
      RPC queue enabled:    0
      Agent queue size:     0
      Agent count:          0
      Agent thread count:   0
      DBD Agent queue size: 0

      Jobs submitted: %3$d
      Jobs started:   %4$d
      Jobs completed: %5$d
      Jobs canceled:  %6$d
      Jobs failed:    %7$d

      Job states ts:  %1$s
      Jobs pending:   %8$d
      Jobs running:   %9$d

      Backfilling stats
      \tTotal backfilled jobs (since last slurm start): %10$d
      \tTotal backfilled jobs (since last stats cycle start): %11$d
      \tTotal backfilled heterogeneous job components: %12$d
      """;

  private static final class Settings {
    final AboutCommand about = new AboutCommand();
    boolean resets;
    @Nullable DataFormat format;
  }

  private static final OptionTable<Settings> OPTIONS =
      DataFormat.addOptions(
              AboutCommand.addOptions(
                  new OptionTable<Settings>(), "h|help|usage", settings -> settings.about),
              (settings, format) -> settings.format = format)
          .flag(
              "a|all",
              "Print the counters of jobs; no timings",
              settings -> settings.resets = false)
          .flag("r|reset", "Set the counters back to 0", settings -> settings.resets = true)
          .notModelled("M|cluster|clusters= i|sort-by-id t|sort-by-time T|sort-by-time2 no-trunc");

  @Override
  public void start(CommandRun run) {
    Settings settings = new Settings();
    OPTIONS.parse(run.name(), run.arguments(), settings);
    if (settings.about.answers(run, this)) {
      return;
    }
    String call = settings.resets ? "slurm_reset_statistics: " : "slurm_get_statistics: ";
    run.connect(
        controller -> {
          if (settings.resets) {
            controller.ask(new ResetStatistics());
            run.stdout().line("Reset scheduling statistics");
          } else {
            print(controller.ask(new ShowStatistics()), settings.format, run);
          }
          run.exit(0);
        },
        refusal -> {
          throw CommandFailure.plain(FAILURE, call + refusal.error().text());
        });
  }

  private static void print(
      ShowStatistics.Counters counters, @Nullable DataFormat format, CommandRun run) {
    if (format != null) {
      new DataAnswer(new DataMap().put("statistics", data(counters, run.now()))).print(run, format);
      return;
    }
    run.stdout()
        .write(
            String.format(
                Locale.ROOT,
                REPORT,
                dated(run.now(), run),
                dated(counters.since(), run),
                counters.submitted(),
                counters.started(),
                counters.completed(),
                counters.cancelled(),
                counters.failed(),
                counters.pending(),
                counters.running(),
                counters.backfilledSinceStart(),
                counters.backfilled(),
                counters.backfilledComponents()));
  }

  private static String dated(long moment, CommandRun run) {
    return SlurmTime.dateLine(moment) + " (" + run.cluster().loop().start().unixTime(moment) + ")";
  }

  private static DataMap data(ShowStatistics.Counters counters, long now) {
    return new DataMap()
        .moment("req_time", now)
        .moment("req_time_start", counters.since())
        .put("server_thread_count", 1)
        .put("agent_queue_size", 0)
        .put("agent_count", 0)
        .put("agent_thread_count", 0)
        .put("dbd_agent_queue_size", 0)
        .put("jobs_submitted", counters.submitted())
        .put("jobs_started", counters.started())
        .put("jobs_completed", counters.completed())
        .put("jobs_canceled", counters.cancelled())
        .put("jobs_failed", counters.failed())
        .put("jobs_pending", counters.pending())
        .put("jobs_running", counters.running())
        .moment("job_states_ts", now)
        .put("bf_backfilled_jobs", counters.backfilledSinceStart())
        .put("bf_last_backfilled_jobs", counters.backfilled())
        .put("bf_backfilled_het_jobs", counters.backfilledComponents());
  }

  @Override
  public List<ManualTable> manual() {
    return List.of(OPTIONS.manual());
  }
}
