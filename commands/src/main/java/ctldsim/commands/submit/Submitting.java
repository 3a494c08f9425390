package ctldsim.commands.submit;

import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.commands.submit.options.FailureStatus;
import ctldsim.commands.submit.options.JobOption;
import ctldsim.commands.submit.options.JobOptions;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.process.ExitStatus;
import ctldsim.protocol.Done;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.SlurmRequest;
import ctldsim.protocol.job.CompleteAllocation;
import ctldsim.protocol.job.ExpectedStart;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.TestJob;
import java.util.List;

/** What the three commands do alike. */
final class Submitting {
  private static final long REPORT_RETRY = 5;

  private Submitting() {}

  static String baseName(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** Ends the run with a refusal, which is that the nodes are busy if --immediate gave up. */
  static void fail(CommandRun run, String lead, SlurmRefusal refusal) {
    refusal.detail().ifPresent(detail -> detail.lines().forEach(run::error));
    run.error(lead + refusal.error().text());
    run.exit(meansBusy(refusal) ? FailureStatus.ofImmediate(run) : FailureStatus.ofError(run));
  }

  static boolean meansBusy(SlurmRefusal refusal) {
    return List.of(SlurmError.NODES_BUSY, SlurmError.NOT_TOP_PRIORITY).contains(refusal.error());
  }

  /** What follows a job's id or start if {@code -M} was given. */
  static String onCluster(JobOptions options) {
    return options.cluster().map(name -> " on cluster " + name).orElse("");
  }

  /**
   * Answers {@code --gres=help} and {@code --mpi=list}, and returns whether one of them was given.
   */
  static boolean listChoices(JobOptions options) {
    CommandRun run = options.run();
    if (options.text(JobOption.GRES).orElse("").matches("help|list")) {
      run.stdout().line("Valid gres options are:");
      run.cluster()
          .config()
          .slurm()
          .list(ConfKey.GRES_TYPES)
          .forEach(name -> run.stdout().line(name + "[[:type]:count]"));
      run.exit(0);
    } else if (options.text(JobOption.MPI).orElse("").equals("list")) {
      run.stdout().line("MPI plugin types are...\n\tnone\n\tcray_shasta\n\tpmi2");
      run.exit(0);
    }
    return run.hasEnded();
  }

  static void testOnly(JobOptions options, JobRequest request) {
    CommandRun run = options.run();
    run.connect(
        controller -> {
          ExpectedStart forecast = controller.ask(new TestJob(request));
          run.info(
              "Job "
                  + forecast.jobId()
                  + " to start at "
                  + SlurmTime.moment(forecast.start())
                  + onCluster(options)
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
