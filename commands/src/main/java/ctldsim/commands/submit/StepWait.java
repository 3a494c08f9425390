package ctldsim.commands.submit;

import com.google.common.primitives.Longs;
import ctldsim.commands.CommandRun;
import ctldsim.commands.submit.options.JobOptions;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.kernel.Clock;
import ctldsim.common.kernel.Scheduled;
import ctldsim.common.process.Signals;
import ctldsim.protocol.ClientMessage;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.job.ConfirmAllocation;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.step.CreateStep;
import ctldsim.protocol.step.JobNotice;
import ctldsim.protocol.step.Step;
import ctldsim.protocol.step.StepOutcome;
import ctldsim.protocol.step.StepRequest;
import ctldsim.protocol.step.WithdrawStep;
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
    run.atExit(() -> run.tell(new WithdrawStep(request)));
    attempt();
  }

  private void attempt() {
    run.connect(
        controller -> {
          StepOutcome admission = controller.ask(new CreateStep(request));
          if (admission instanceof StepOutcome.Admitted admitted) {
            if (waits > 0) {
              options.inform("Step created for StepId=" + admitted.step().fullId());
            }
            JobStatus job = controller.ask(new ConfirmAllocation(request.run().jobId()));
            onCreated.accept(job, admitted.step());
          } else if (admission instanceof StepOutcome.Deferred && run.now() < giveUpAt) {
            waits++;
            timeout = run.after(Math.min(waitLength(), giveUpAt - run.now()), this::timedOut);
          } else {
            throw new SlurmRefusal(((StepOutcome.Stopped) admission).error());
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
      fail(new SlurmRefusal(SlurmError.NODES_BUSY));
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
    boolean myTurn = message instanceof JobNotice.Retry retry && retry.srun() == request.srun();
    if (timeout != null && timeout.isPending() && (myTurn || message instanceof JobNotice.Ended)) {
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

  private void fail(SlurmRefusal refusal) {
    Submitting.fail(run, "Unable to create step for job " + request.run().jobId() + ": ", refusal);
  }
}
