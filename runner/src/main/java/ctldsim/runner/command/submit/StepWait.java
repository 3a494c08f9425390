package ctldsim.runner.command.submit;

import com.google.common.primitives.Longs;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.kernel.Clock;
import ctldsim.common.kernel.Scheduled;
import ctldsim.controller.core.ClientMessage;
import ctldsim.controller.core.Refusal;
import ctldsim.controller.core.SlurmError;
import ctldsim.controller.job.Job;
import ctldsim.controller.job.JobStatus;
import ctldsim.controller.step.Admission;
import ctldsim.controller.step.JobNews;
import ctldsim.controller.step.Step;
import ctldsim.controller.step.StepRequest;
import ctldsim.nodesim.script.Signals;
import ctldsim.runner.command.CommandRun;
import ctldsim.runner.command.submit.options.JobOptions;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** srun's tries at having its step created: whenever another ends, or its wait times out. */
final class StepWait {
  private static final long SHORTEST_WAIT = 60;
  private static final long LONGEST_WAIT = 300;

  /** Slurm adds the last digit of srun's process id. */
  private static final long MEAN_EXTRA_WAIT = 5;

  private final JobOptions options;
  private final CommandRun run;
  private final StepRequest request;
  private final BiConsumer<JobStatus, Step> onCreated;
  private final long giveUpAt;
  private @Nullable Scheduled timeout;
  private int waits;

  StepWait(JobOptions options, StepRequest request, BiConsumer<JobStatus, Step> onCreated) {
    this.options = options;
    this.run = options.run();
    this.request = request;
    this.onCreated = onCreated;
    int patience = options.patience();
    this.giveUpAt = patience == 0 ? Clock.NEVER : run.now() + (patience == 1 ? 0 : patience);
  }

  void begin() {
    run.subscribe(request.run().jobId(), this::hear);
    run.onSignal(this::interrupt);
    run.atExit(
        () ->
            run.cluster()
                .controller()
                .ifPresent(controller -> controller.steps().withdraw(request)));
    attempt();
  }

  private void attempt() {
    run.callController(
        controller -> {
          Admission admission = controller.steps().admit(request);
          if (admission instanceof Admission.Admitted admitted) {
            if (waits > 0) {
              options.inform("Step created for StepId=" + admitted.step().fullId());
            }
            Job job = controller.context().jobs().find(request.run().jobId()).orElseThrow();
            onCreated.accept(job.status(), admitted.step());
          } else if (admission instanceof Admission.Deferred && run.now() < giveUpAt) {
            waits++;
            timeout = run.after(Math.min(waitLength(), giveUpAt - run.now()), this::timedOut);
          } else {
            throw new Refusal(((Admission.Stopped) admission).error());
          }
        },
        this::fail);
  }

  private long waitLength() {
    long configured = run.cluster().config().slurm().seconds(ConfKey.SLURMCTLD_TIMEOUT);
    return Longs.constrainToRange(configured, SHORTEST_WAIT, LONGEST_WAIT) + MEAN_EXTRA_WAIT;
  }

  private void timedOut() {
    if (run.now() >= giveUpAt) {
      fail(new Refusal(SlurmError.NODES_BUSY));
      return;
    }
    options.inform(
        "Job "
            + request.run().jobId()
            + " step creation "
            + (waits == 1 ? "temporarily" : "still")
            + " disabled, retrying ("
            + SlurmError.NODES_BUSY.text()
            + ")");
    attempt();
  }

  private void hear(ClientMessage message) {
    boolean myTurn = message instanceof JobNews.Retry retry && retry.srun() == request.srun();
    if (timeout != null && timeout.isPending() && (myTurn || message instanceof JobNews.Ended)) {
      timeout.cancel();
      attempt();
    }
  }

  private void interrupt(int signal) {
    if (Signals.isFatal(signal)) {
      options.inform("Cancelled pending step for job " + request.run().jobId());
      run.exit(1);
    }
  }

  private void fail(Refusal refusal) {
    Submitting.fail(run, "Unable to create step for job " + request.run().jobId() + ": ", refusal);
  }
}
