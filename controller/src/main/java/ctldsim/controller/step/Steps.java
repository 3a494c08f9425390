package ctldsim.controller.step;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.kernel.Clock;
import ctldsim.common.message.BatchWork;
import ctldsim.common.message.ControllerMessage;
import ctldsim.common.message.JobRun;
import ctldsim.common.message.NodeShare;
import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.User;
import ctldsim.common.step.StepSignals;
import ctldsim.controller.core.PeriodicTask;
import ctldsim.controller.core.Timers;
import ctldsim.controller.job.Job;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.step.JobNotice;
import ctldsim.protocol.step.Step;
import ctldsim.protocol.step.StepConsidered;
import ctldsim.protocol.step.StepOutcome;
import ctldsim.protocol.step.StepRequest;
import ctldsim.protocol.step.StepStarted;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Every running step. A job whose work is only a length of time has none, and costs nothing. */
public final class Steps {
  private static final long CHECK_PERIOD = 30;

  /** What a restart keeps of one job's steps. The sruns that wait are forgotten. */
  public record Saved(long jobId, int nextId, ImmutableList<Step> steps) {}

  /** Why a step is being killed. */
  record Kill(JobState state, @Nullable User by) {}

  private final Context context;
  private final StepAdmission admission;
  private final Timers.Alarm timeLimits;
  private final Map<Long, JobSteps> byJob = new LinkedHashMap<>();

  public Steps(Context context, List<Saved> saved) {
    this.context = context;
    this.admission = new StepAdmission(context);
    this.timeLimits = context.timers().alarm(PeriodicTask.JOB_CHECK, this::enforceTimeLimits);
    saved.forEach(each -> byJob.put(each.jobId(), new JobSteps(each)));
    saved.forEach(each -> each.steps().forEach(this::watchTimeLimit));
    context.jobs().listen(this::jobChanged);
  }

  public ImmutableList<Saved> save() {
    ImmutableList.Builder<Saved> saved = ImmutableList.builder();
    byJob.forEach(
        (id, steps) ->
            saved.add(new Saved(id, steps.nextId(), ImmutableList.copyOf(steps.live()))));
    return saved.build();
  }

  /** The running steps of a job as squeue lists them: numbered ones, then batch, then extern. */
  public ImmutableList<Step> of(long jobId) {
    return ImmutableList.sortedCopyOf(
        Comparator.comparing((Step step) -> !step.isNumbered())
            .thenComparingInt(step -> Math.abs(step.id())),
        stepsOf(jobId).live());
  }

  /** Every running step, by job id. */
  public ImmutableList<Step> all() {
    return byJob.keySet().stream()
        .sorted()
        .flatMap(id -> of(id).stream())
        .collect(toImmutableList());
  }

  /**
   * Finds a running step by what follows the dot: a number, {@code batch} or {@code extern}. A
   * heterogeneous step has several parts.
   */
  public List<Step> find(long jobId, String suffix) {
    return stepsOf(jobId).live().stream().filter(step -> step.suffix().equals(suffix)).toList();
  }

  /** A deferred request is sent {@link JobNotice.Retry} when its turn comes. */
  public StepOutcome admit(StepRequest request) {
    long jobId = request.run().jobId();
    JobSteps steps = stepsOf(jobId);
    steps.withdraw(request.srun());
    // The components of a heterogeneous job number their steps together.
    long leaderId = context.jobs().find(jobId).map(job -> job.leader().id()).orElse(jobId);
    JobSteps numbering = leaderId == jobId ? steps : byJob.getOrDefault(leaderId, steps);
    StepOutcome outcome = admission.decide(request, steps, numbering);
    context.journal().record(new StepConsidered(request, outcome));
    if (outcome instanceof StepOutcome.Admitted admitted) {
      byJob.put(jobId, steps);
      context.journal().record(new StepStarted(admitted.step()));
      watchTimeLimit(admitted.step());
    } else if (outcome instanceof StepOutcome.Deferred) {
      byJob.put(jobId, steps);
      steps.enqueue(request.srun(), context.now());
    }
    return outcome;
  }

  /** The srun of a deferred request has given up. */
  public void withdraw(StepRequest request) {
    stepsOf(request.run().jobId()).withdraw(request.srun());
  }

  /** A step's last task has ended. A report of another run, or a second one, has no effect. */
  public void complete(JobRun run, int stepId, int component, ExitStatus status) {
    JobSteps steps = byJob.get(run.jobId());
    Step step = steps == null ? null : steps.find(stepId, component).orElse(null);
    if (steps == null || step == null || !step.request().run().equals(run)) {
      return;
    }
    Job job = context.jobs().find(run.jobId()).orElse(null);
    if (job == null) {
      return;
    }
    context.journal().record(steps.end(step, status));
    if (step.isNumbered()
        && job.run().equals(run)
        && ExitStatus.WORST_LAST.compare(status, job.status().derivedExit()) > 0) {
      JobStatus next = job.status().toBuilder().derivedExit(status).build();
      context.jobs().change(job, next, JobCause.STEP_FAILED);
    }
    SlurmConf conf = context.conf();
    long old = context.now() - conf.number(ConfWord.STEP_RETRY_TIME);
    for (long srun : steps.wake(conf.number(ConfWord.STEP_RETRY_COUNT), old)) {
      context.toClients().accept(new JobNotice.Retry(run.jobId(), srun));
    }
  }

  /** Signals one step. SIGKILL cancels it. The caller has checked that {@code user} may. */
  public void signal(Step step, int signal, User user) {
    if (signal == ExitStatus.SIGKILL) {
      kill(step, new Kill(JobState.CANCELLED, user), signal);
    } else {
      send(step, signal);
    }
  }

  public void setTimeLimit(Step step, long seconds) {
    Step changed = step.withTimeLimit(seconds);
    stepsOf(step.jobId()).add(changed);
    watchTimeLimit(changed);
  }

  private JobSteps stepsOf(long jobId) {
    JobSteps steps = byJob.get(jobId);
    return steps != null ? steps : new JobSteps();
  }

  private void kill(Step step, Kill why, int signal) {
    stepsOf(step.jobId()).markKilled(step, why);
    context.toClients().accept(new JobNotice.StepKilled(step.jobId(), step.id()));
    send(step, signal);
  }

  private void send(Step step, int signal) {
    if (step.id() != Step.EXTERN) {
      ControllerMessage.Signal.Target target =
          step.isNumbered()
              ? ControllerMessage.Signal.Target.ONE_STEP
              : ControllerMessage.Signal.Target.BATCH_SHELL;
      context
          .toNodes()
          .accept(
              new ControllerMessage.Signal(
                  step.request().run(), step.nodes(), target, step.id(), signal));
    }
  }

  private void watchTimeLimit(Step step) {
    timeLimits.setOnGrid(endOfLimit(step), CHECK_PERIOD);
  }

  /** The limit of a suspended job's step does not run. */
  private long endOfLimit(Step step) {
    long now = context.now();
    return context
        .jobs()
        .find(step.jobId())
        .map(Job::status)
        .filter(job -> !job.isSuspended())
        .map(job -> now + step.request().timeLimit() - step.ranBy(now, job))
        .orElse(Clock.NEVER);
  }

  private void enforceTimeLimits() {
    for (Step step : all()) {
      if (endOfLimit(step) > context.now()) {
        watchTimeLimit(step);
      } else if (!stepsOf(step.jobId()).isKilled(step)) {
        kill(step, new Kill(JobState.TIMEOUT, null), StepSignals.TIME_LIMIT);
      }
    }
  }

  private void jobChanged(Job job, JobChanged change) {
    JobStatus after = change.after();
    if (after.request().work() instanceof BatchWork.Timed && byJob.isEmpty()) {
      return;
    }
    if (change.started()
        || change.cause() == JobCause.CONFIGURED
        || change.cause() == JobCause.PREPARED) {
      begin(job);
    } else if (change.cause() == JobCause.SCRIPT_ENDED
        && after.executes()
        && !job.request().isBatch()) {
      context.toClients().accept(new JobNotice.Allocated(job.id()));
    }
    if (change.cause() == JobCause.LOST_NODE || change.cause() == JobCause.KILLED_BY_NODE_FAILURE) {
      nodeFailed(job, change.subject());
    }
    if (change.resumed()) {
      resumed(job);
    }
    if (change.stopped() || change.finished()) {
      context.toClients().accept(new JobNotice.Ended(after));
    }
    if (change.cause() == JobCause.EXITED) {
      JobSteps steps = stepsOf(job.id());
      steps
          .find(Step.BATCH, 0)
          .ifPresent(step -> context.journal().record(steps.end(step, after.exit())));
    }
    if (change.cause() == JobCause.FORGOTTEN || !(after.holdsResources() || after.completing())) {
      clear(after);
    }
  }

  private void begin(Job job) {
    if (!job.request().isBatch()) {
      context.toClients().accept(new JobNotice.Allocated(job.id()));
    }
    if (job.status().configuring() || job.request().work() instanceof BatchWork.Timed) {
      return;
    }
    JobSteps steps = byJob.computeIfAbsent(job.id(), id -> new JobSteps());
    List<NodeShare> shares = job.status().allocated().shares();
    if (job.leader().runsScript()) {
      beginBatchStep(job.leader());
    }
    if (context.conf().has(ConfWord.PROLOG_CONTAIN)) {
      Step extern = steps.addHost(Step.EXTERN, "extern", job, shares, context.now());
      context.journal().record(new StepStarted(extern));
    }
  }

  private void beginBatchStep(Job job) {
    Step batch =
        byJob
            .computeIfAbsent(job.id(), id -> new JobSteps())
            .addHost(
                Step.BATCH, "batch", job, job.allocation().shares().subList(0, 1), context.now());
    context.journal().record(new StepStarted(batch));
  }

  private void resumed(Job job) {
    JobSteps steps = stepsOf(job.id());
    steps.live().forEach(this::watchTimeLimit);
    for (long srun : steps.wake(Long.MAX_VALUE, context.now())) {
      context.toClients().accept(new JobNotice.Retry(job.id(), srun));
    }
  }

  private void nodeFailed(Job job, String node) {
    context.toClients().accept(new JobNotice.NodeFailed(job.id(), node));
    Kill cancelled = new Kill(JobState.CANCELLED, null);
    for (Step step : of(job.id())) {
      if (!step.isNumbered() || !step.nodes().contains(node)) {
        continue;
      }
      if (!job.status().holdsResources()) {
        // The job's own end kills it.
        stepsOf(job.id()).markKilled(step, cancelled);
      } else if (!step.request().noKill()) {
        kill(step, cancelled, ExitStatus.SIGKILL);
      }
    }
  }

  /** Ends whatever the nodes killed, or lost, without a report. */
  private void clear(JobStatus job) {
    JobSteps steps = byJob.remove(job.id());
    if (steps == null) {
      return;
    }
    ExitStatus killed =
        job.exit().signal() != 0 ? job.exit() : ExitStatus.killedBy(ExitStatus.SIGTERM);
    for (Step step : List.copyOf(steps.live())) {
      context
          .journal()
          .record(steps.end(step, step.id() == Step.EXTERN ? ExitStatus.SUCCESS : killed));
    }
  }
}
