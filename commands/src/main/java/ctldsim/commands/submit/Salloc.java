package ctldsim.commands.submit;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import ctldsim.commands.Command;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.commands.getopt.ManualTable;
import ctldsim.commands.submit.options.Client;
import ctldsim.commands.submit.options.ComponentOptions;
import ctldsim.commands.submit.options.FailureStatus;
import ctldsim.commands.submit.options.JobOption;
import ctldsim.commands.submit.options.JobOptions;
import ctldsim.commands.submit.options.JobRequests;
import ctldsim.commands.submit.options.OptionReader;
import ctldsim.commands.submit.options.ResourceOptions;
import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.Invocation;
import ctldsim.common.process.InvocationBuilder;
import ctldsim.common.process.RunningProcess;
import ctldsim.common.process.Signals;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.job.HetEnvironment;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.job.JobStatus;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gets a job, and runs a command on the submitting host for as long as the job is to last. */
public final class Salloc implements Command {
  private static final OptionReader READER = new OptionReader(Client.SALLOC);

  @Override
  public List<ManualTable> manual() {
    return READER.manual();
  }

  @Override
  public void start(CommandRun run) {
    JobOptions inherited = READER.inherited(run);
    OptionReader.Typed typed = READER.readComponents(run);
    List<JobOptions> components = new ArrayList<>();
    typed.components().forEach(own -> ComponentOptions.addNext(components, inherited, own));
    // Options of salloc itself carry over, so the last component has them all.
    JobOptions options = components.get(components.size() - 1);
    if (Submitting.listChoices(options)) {
      return;
    }
    components.forEach(JobOptions::explainAll);
    String name = options.has(JobOption.NO_SHELL) ? "no-shell" : "interactive";
    String program = Iterables.getFirst(typed.operands(), null);
    new Session(options, typed.operands())
        .submit(
            components.stream()
                .map(each -> JobRequests.from(new ResourceOptions(each), name, program).build())
                .toList());
  }

  private static final class Session extends AllocationWait {
    private static final ImmutableSet<Integer> SIGNALS_OF_USERS = ImmutableSet.of(1, 2, 3, 9);

    private final ImmutableList<String> command;
    private @Nullable RunningProcess process;
    private boolean revoked;

    Session(JobOptions options, ImmutableList<String> command) {
      super(options);
      this.command = command;
    }

    @Override
    void refused(SlurmRefusal refusal) {
      jobId = jobId != 0 ? jobId : refusal.cancelledJob();
      if (jobId != 0) {
        sayRevoked();
      }
      boolean busy = options.patience() > 0 && Submitting.meansBusy(refusal);
      Submitting.fail(
          run, busy ? "Unable to allocate resources: " : "Job submit/allocate failed: ", refusal);
    }

    @Override
    void queued() {
      options.inform("Pending job allocation " + jobId);
    }

    @Override
    void timedOut() {
      run.error("Unable to allocate resources: Connection timed out");
      run.exit(FailureStatus.ofImmediate(run));
    }

    @Override
    void granted(List<JobStatus> components) {
      options.inform("Granted job allocation " + jobId);
      if (!components.stream().allMatch(JobStatus::isReady)) {
        options.inform("Waiting for resource configuration");
      }
    }

    @Override
    void ready(List<JobStatus> components) {
      components.forEach(job -> options.inform(readiness(job)));
      if (options.has(JobOption.NO_SHELL)) {
        run.exit(0);
      } else if (command.isEmpty()) {
        // Someone sits in the shell, for the step's runtime or until the job ends.
        run.invocation()
            .runtime()
            .ifPresent(seconds -> run.after(seconds, () -> finish(ExitStatus.SUCCESS)));
      } else {
        Invocation invocation =
            InvocationBuilder.builder(run.invocation())
                .words(command)
                .environment(
                    ImmutableMap.copyOf(
                        components.size() == 1
                            ? environmentOf(components.get(0))
                            : HetEnvironment.ofSalloc(run.cluster().config().slurm(), components)))
                .build();
        process =
            run.cluster()
                .machines()
                .runOffNode(invocation, status -> run.post(() -> finish(status)));
        run.onSignal(process::signal);
      }
    }

    @Override
    void revoked(JobStatus job, boolean wasReady) {
      revoked = true;
      if (job.state() == JobState.TIMEOUT) {
        options.inform(
            "Job " + jobId + " has exceeded its time limit and its allocation has been revoked.");
      } else {
        sayRevoked();
      }
      if (!wasReady) {
        throw CommandFailure.error("Job allocation " + jobId + " has been revoked");
      } else if (process == null) {
        run.exit(0);
      } else if (options.has(JobOption.KILL_COMMAND)) {
        process.signal(
            Signals.parse(options.text(JobOption.KILL_COMMAND).orElse("TERM")).orElseThrow());
      }
    }

    private void sayRevoked() {
      options.inform("Job allocation " + jobId + " has been revoked.");
    }

    private void finish(ExitStatus status) {
      if (!revoked) {
        options.inform("Relinquishing job allocation " + jobId);
        Submitting.release(run, jobId, status);
      }
      boolean failed = status.signal() != 0 && !SIGNALS_OF_USERS.contains(status.signal());
      run.exit(failed ? 1 : status.code());
    }
  }
}
