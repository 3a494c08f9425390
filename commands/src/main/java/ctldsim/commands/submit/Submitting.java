package ctldsim.commands.submit;

import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.process.ExitStatus;
import ctldsim.protocol.Done;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.SlurmRequest;
import ctldsim.protocol.job.CompleteAllocation;
import ctldsim.protocol.job.ExpectedStart;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.TestJob;

/** What the three commands do alike. */
final class Submitting {
  private static final long REPORT_RETRY = 5;

  private Submitting() {}

  static String baseName(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  static void fail(CommandRun run, String lead, SlurmRefusal refusal) {
    refusal.detail().ifPresent(detail -> detail.lines().forEach(run::error));
    run.error(lead + refusal.error().text());
    run.exit(1);
  }

  static void testOnly(CommandRun run, JobRequest request) {
    run.connect(
        controller -> {
          ExpectedStart forecast = controller.ask(new TestJob(request));
          run.info(
              "Job "
                  + forecast.jobId()
                  + " to start at "
                  + SlurmTime.moment(forecast.start())
                  + " a using "
                  + forecast.cpus()
                  + " processors on nodes "
                  + HostList.compress(forecast.nodes())
                  + " in partition "
                  + forecast.partition());
          run.exit(0);
        },
        refusal -> {
          refusal.detail().ifPresent(detail -> detail.lines().forEach(run::error));
          throw CommandFailure.plain(1, "allocation failure: " + refusal.error().text());
        });
  }

  /** Tells the controller something as soon as it is up, even if the command has ended by then. */
  static void report(CommandRun run, SlurmRequest<Done> news) {
    if (!run.tell(news)) {
      run.cluster().loop().after(REPORT_RETRY, () -> report(run, news));
    }
  }

  /** Gives up the job of an srun or salloc. */
  static void release(CommandRun run, long jobId, ExitStatus status) {
    report(run, new CompleteAllocation(jobId, status));
  }
}
