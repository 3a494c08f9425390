package ctldsim.commands.submit;

import ctldsim.commands.Cluster;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.journal.Actor;
import ctldsim.common.process.ExitStatus;
import ctldsim.controller.Controller;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.job.JobRequest;
import java.util.function.Consumer;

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
    run.callController(
        controller -> {
          var forecast = controller.submitter().testOnly(request);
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
  static void report(CommandRun run, Consumer<Controller> news) {
    Cluster cluster = run.cluster();
    cluster
        .controller()
        .ifPresentOrElse(
            controller ->
                cluster
                    .journal()
                    .actAs(Actor.user(run.user().name()), () -> news.accept(controller)),
            () -> cluster.loop().after(REPORT_RETRY, () -> report(run, news)));
  }

  /** Gives up the job of an srun or salloc. */
  static void release(CommandRun run, long jobId, ExitStatus status) {
    report(
        run,
        controller ->
            controller
                .context()
                .jobs()
                .find(jobId)
                .ifPresent(
                    job -> {
                      if (job.status().isPending()) {
                        controller.ender().cancel(job, run.user());
                      } else {
                        controller.ender().exited(job, status);
                      }
                    }));
  }
}
