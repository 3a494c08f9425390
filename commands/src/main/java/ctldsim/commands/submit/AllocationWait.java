package ctldsim.commands.submit;

import com.google.common.collect.ImmutableSet;
import ctldsim.commands.CommandRun;
import ctldsim.commands.submit.options.JobOption;
import ctldsim.commands.submit.options.JobOptions;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.Signals;
import ctldsim.protocol.AdminErrors;
import ctldsim.protocol.ClientMessage;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.job.Hold;
import ctldsim.protocol.job.JobEnvironment;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.PendingReason;
import ctldsim.protocol.job.SubmittedJob;
import ctldsim.protocol.step.JobNotice;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The wait of an srun or salloc for a job of its own: in the queue, then for its nodes to boot. */
abstract class AllocationWait {
  private static final ImmutableSet<PendingReason> PARTITION_REASONS =
      ImmutableSet.of(
          PendingReason.PARTITION_CONFIG,
          PendingReason.PARTITION_DOWN,
          PendingReason.PARTITION_INACTIVE,
          PendingReason.PARTITION_NODE_LIMIT,
          PendingReason.PARTITION_TIME_LIMIT);

  private enum Stage {
    QUEUED,
    BOOTING,
    READY
  }

  final JobOptions options;
  final CommandRun run;
  long jobId;
  private Stage stage = Stage.QUEUED;
  private long grantedAt;

  AllocationWait(JobOptions options) {
    this.options = options;
    this.run = options.run();
  }

  /** The controller would not take the job, or it ended in the queue. */
  abstract void refused(SlurmRefusal refusal);

  /** The job has had to queue, and nothing has been said of it yet. */
  void queued() {}

  /** The seconds of {@code --immediate} have passed. */
  abstract void timedOut();

  void granted(List<JobStatus> components) {}

  /** All nodes are up. A job that is not heterogeneous is its only component. */
  abstract void ready(List<JobStatus> components);

  void prologFailed(String node, boolean wasReady) {
    options.inform("Prolog failure on node " + node);
  }

  /** The job has ended after it was granted. */
  abstract void revoked(JobStatus job, boolean wasReady);

  final void submit(List<JobRequest> components) {
    run.connect(
        controller -> {
          SubmittedJob submitted = Submitting.submit(controller, options, components);
          JobStatus job = submitted.status();
          jobId = job.id();
          if (components.size() == 1) {
            options.explain("JobId=" + jobId + " returned by the controller");
          }
          run.subscribe(jobId, this::hear);
          for (int offset = 1; offset < components.size(); offset++) {
            run.subscribe(jobId + offset, this::hearOfLaterComponent);
          }
          run.onSignal(this::interrupt);
          if (job.isPending()) {
            queue(job, submitted.reason());
          } else {
            grant(List.of(job));
          }
        },
        this::refused);
  }

  private void queue(JobStatus job, PendingReason reason) {
    if (job.hold() != Hold.NONE) {
      options.inform("Job is in held state, pending scheduler release");
    } else if (PARTITION_REASONS.contains(reason)) {
      options.inform("Requested partition configuration not available now");
    } else if (reason.meansNodesNotAvailable()) {
      options.inform("Required node not available (down, drained or reserved)");
    }
    queued();
    options.inform("job " + jobId + " queued and waiting for resources");
    if (options.patience() > 0) {
      run.after(
          options.patience(),
          () -> {
            if (stage == Stage.QUEUED) {
              Submitting.release(run, jobId, ExitStatus.of(1));
              timedOut();
            }
          });
    }
  }

  private void grant(List<JobStatus> components) {
    stage = Stage.BOOTING;
    grantedAt = run.now();
    granted(components);
    becomeReady(components);
  }

  private void becomeReady(List<JobStatus> components) {
    if (stage == Stage.BOOTING && components.stream().allMatch(JobStatus::isReady)) {
      stage = Stage.READY;
      ready(components);
    }
  }

  /** The job goes on when a later component ends, and may then have nothing left to wait for. */
  private void hearOfLaterComponent(ClientMessage message) {
    if (!(message instanceof JobNotice.Ended)) {
      hear(message);
    } else if (stage == Stage.BOOTING) {
      withRunningJob(this::becomeReady);
    }
  }

  private void hear(ClientMessage message) {
    if (message instanceof JobNotice.Allocated && stage == Stage.QUEUED) {
      withRunningJob(
          components -> {
            if (stage == Stage.QUEUED) {
              options.inform("job " + jobId + " has been allocated resources");
              grant(components);
            }
          });
    } else if (message instanceof JobNotice.Allocated && stage == Stage.BOOTING) {
      run.after(untilNextPoll(), () -> withRunningJob(this::becomeReady));
    } else if (message instanceof JobNotice.UserMessage line) {
      options.inform(line.text());
    } else if (message instanceof JobNotice.PrologFailed failure) {
      prologFailed(failure.node(), stage == Stage.READY);
    } else if (message instanceof JobNotice.NodeFailed failure) {
      run.error("Node failure on " + failure.node());
    } else if (message instanceof JobNotice.Ended && stage == Stage.QUEUED) {
      options.inform("Job has been cancelled");
      refused(new SlurmRefusal(AdminErrors.ALREADY_DONE));
    } else if (message instanceof JobNotice.Ended ended) {
      revoked(ended.job(), stage == Stage.READY);
    }
  }

  /** It asks whether the nodes are up after 0.1 s, then 1 s, 1.5 s, 2 s and so on, up to 300 s. */
  private long untilNextPoll() {
    double waited = 0.1;
    for (double pause = 1; waited < run.now() - grantedAt; pause = Math.min(300, pause + 0.5)) {
      waited += pause;
    }
    return grantedAt + (long) waited - run.now();
  }

  /** Does nothing if the job has ended meanwhile, since the news of that is on its way. */
  private void withRunningJob(Consumer<List<JobStatus>> action) {
    run.connect(
        controller -> action.accept(Submitting.confirm(controller, jobId)),
        refusal -> {
          if (refusal.error().equals(CommandRun.UNREACHABLE)) {
            withRunningJob(action);
          }
        });
  }

  private void interrupt(int signal) {
    if (Signals.isFatal(signal)) {
      options.inform("Job allocation " + jobId + " has been revoked");
      Submitting.release(run, jobId, ExitStatus.killedBy(signal));
      run.exit(1);
    }
  }

  static String readiness(JobStatus job) {
    return "Nodes " + HostList.compress(job.nodes()) + " are ready for job";
  }

  /** The variables of the job. Only a batch job learns of memory that it did not ask for. */
  final Map<String, String> environmentOf(JobStatus job) {
    Map<String, String> variables = new LinkedHashMap<>(job.request().submission().environment());
    variables.putAll(JobEnvironment.ofAllocation(run.cluster().config().slurm(), job));
    if (!options.has(JobOption.MEM) && !options.has(JobOption.MEM_PER_CPU)) {
      variables.keySet().removeAll(List.of("SLURM_MEM_PER_CPU", "SLURM_MEM_PER_NODE"));
    }
    return variables;
  }
}
