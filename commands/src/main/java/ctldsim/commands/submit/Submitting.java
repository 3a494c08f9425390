package ctldsim.commands.submit;

import com.google.common.collect.ImmutableList;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.commands.Connection;
import ctldsim.commands.submit.options.FailureStatus;
import ctldsim.commands.submit.options.JobOption;
import ctldsim.commands.submit.options.JobOptions;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.process.ExitStatus;
import ctldsim.protocol.AdminErrors;
import ctldsim.protocol.Done;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.SlurmRequest;
import ctldsim.protocol.job.CompleteAllocation;
import ctldsim.protocol.job.ConfirmAllocation;
import ctldsim.protocol.job.ExpectedStart;
import ctldsim.protocol.job.FindJobs;
import ctldsim.protocol.job.HetPlace;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.JobView;
import ctldsim.protocol.job.SubmitHetJob;
import ctldsim.protocol.job.SubmitJob;
import ctldsim.protocol.job.SubmittedJob;
import ctldsim.protocol.job.TestJob;
import java.util.ArrayList;
import java.util.List;

/** What the three commands do alike. */
final class Submitting {
  private static final long REPORT_RETRY = 5;

  private Submitting() {}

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

  /** Submits a job, which is heterogeneous if it has several {@code components}. */
  static SubmittedJob submit(
      Connection controller, JobOptions options, List<JobRequest> components) {
    return controller.ask(
        components.size() == 1
            ? new SubmitJob(components.get(0))
            : new SubmitHetJob(ImmutableList.copyOf(components)),
        options::inform);
  }

  /** A job that holds resources, followed by its other components if it is heterogeneous. */
  static List<JobStatus> confirm(Connection controller, long jobId) {
    JobStatus job = controller.ask(new ConfirmAllocation(jobId));
    HetPlace het = job.het();
    if (job.isLaterComponent()) {
      throw new SlurmRefusal(AdminErrors.NOT_LEADER);
    }
    return het == null
        ? List.of(job)
        : controller.ask(FindJobs.of(het.ids())).stream().map(JobView::status).toList();
  }

  /** Each component is tested as a job of its own. sbatch sums them up, and srun does not. */
  static void testOnly(JobOptions options, List<JobRequest> components) {
    CommandRun run = options.run();
    run.connect(
        controller -> {
          List<ExpectedStart> starts = new ArrayList<>();
          for (JobRequest component : components) {
            String prefix = components.size() > 1 ? starts.size() + ": " : "";
            starts.add(
                controller.ask(new TestJob(component), line -> options.inform(prefix + line)));
          }
          if (starts.size() > 1 && components.get(0).isBatch()) {
            options.inform(describe(starts));
          } else {
            starts.forEach(start -> options.inform(describe(start, options)));
          }
          run.exit(0);
        },
        refusal -> {
          refusal.detail().ifPresent(detail -> detail.lines().forEach(run::error));
          throw CommandFailure.plain(1, "allocation failure: " + refusal.error().text());
        });
  }

  private static String describe(ExpectedStart forecast, JobOptions options) {
    return "Job "
        + forecast.jobId()
        + " to start at "
        + SlurmTime.moment(forecast.start())
        + onCluster(options)
        + " a using "
        + forecast.cpus()
        + " processors on nodes "
        + HostList.compress(forecast.nodes())
        + " in partition "
        + forecast.partition();
  }

  private static String describe(List<ExpectedStart> components) {
    return "Job "
        + components.get(0).jobId()
        + " to start at "
        + SlurmTime.moment(components.stream().mapToLong(ExpectedStart::start).max().orElseThrow())
        + " using "
        + components.stream().mapToLong(ExpectedStart::cpus).sum()
        + " processors on "
        + HostList.compressSorted(
            components.stream().flatMap(each -> each.nodes().stream()).distinct().toList());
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
