package ctldsim.commands.scontrol;

import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.SlurmConf;
import ctldsim.protocol.job.FindJobs;
import ctldsim.protocol.job.JobRef;
import ctldsim.protocol.job.JobStatus;
import java.util.List;

/** {@code scontrol wait_job}: waits until a job's nodes are up and prepared. */
final class JobWait {
  private static final long POLL_SECONDS = 3;

  /** It allows for so many rounds of powering down and up, which the rates may force. */
  private static final long ROUNDS = 5;

  private final CommandRun run;
  private final long jobId;
  private final long deadline;
  private boolean hasWaited;

  private JobWait(CommandRun run, long jobId) {
    SlurmConf conf = run.cluster().config().slurm();
    this.run = run;
    this.jobId = jobId;
    this.deadline =
        run.now()
            + ROUNDS
                * (conf.seconds(ConfKey.SUSPEND_TIMEOUT) + conf.seconds(ConfKey.RESUME_TIMEOUT));
  }

  static void begin(ScontrolRun session, List<String> words) {
    ScontrolRun.requireArguments(words, 1, 1);
    JobRef job =
        JobRef.parseJob(words.get(1))
            .orElseThrow(() -> CommandFailure.plain(1, "Invalid job_id " + words.get(1)));
    session.keepRunning();
    new JobWait(session.run, job.id()).poll();
  }

  private void poll() {
    run.connect(
        controller ->
            controller.ask(FindJobs.of(List.of(jobId))).stream()
                .findFirst()
                .ifPresentOrElse(job -> judge(job.status()), this::giveUp),
        refusal -> giveUp());
  }

  private void judge(JobStatus job) {
    if (!job.holdsResources()) {
      end(1, "Job " + jobId + " no longer running");
    } else if (job.isReady()) {
      end(0, "Nodes are ready for job " + jobId);
    } else if (run.now() >= deadline) {
      giveUp();
    } else {
      if (!hasWaited) {
        run.info("Waiting for nodes to boot");
      }
      hasWaited = true;
      run.after(POLL_SECONDS, this::poll);
    }
  }

  private void giveUp() {
    end(1, "Problem running job " + jobId);
  }

  private void end(int status, String text) {
    run.info(text);
    run.exit(status);
  }
}
