package ctldsim.controller.submit;

import ctldsim.common.conf.ConfWord;
import ctldsim.common.kernel.Clock;
import ctldsim.controller.backfill.StartForecast;
import ctldsim.controller.job.Job;
import ctldsim.controller.lifecycle.JobEnder;
import ctldsim.controller.priority.Priorities;
import ctldsim.controller.queue.JobQueue;
import ctldsim.controller.queue.QueueEntry;
import ctldsim.controller.sched.JobPlacer;
import ctldsim.controller.sched.MainPass;
import ctldsim.controller.sched.Policies;
import ctldsim.controller.state.Context;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.job.Allocation;
import ctldsim.protocol.job.ExpectedStart;
import ctldsim.protocol.job.Hold;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.JobStatusBuilder;
import ctldsim.protocol.job.Obstacle;
import ctldsim.protocol.job.PendingReason;
import java.util.List;
import java.util.Optional;

/** Takes requests for new jobs, and changes to pending ones. */
public final class Submitter {

  private final Context context;
  private final Admission admission;
  private final FirstTrial firstTrial;
  private final Policies policies;
  private final Priorities priorities;
  private final JobQueue queue;
  private final JobPlacer placer;
  private final StartForecast forecast;
  private final JobEnder ender;
  private final boolean deferred;

  public Submitter(
      Context context,
      Admission admission,
      FirstTrial firstTrial,
      Policies policies,
      Priorities priorities,
      JobQueue queue,
      JobPlacer placer,
      StartForecast forecast,
      JobEnder ender) {
    this.context = context;
    this.admission = admission;
    this.firstTrial = firstTrial;
    this.policies = policies;
    this.deferred = context.conf().has(ConfWord.DEFER);
    this.priorities = priorities;
    this.queue = queue;
    this.placer = placer;
    this.forecast = forecast;
    this.ender = ender;
  }

  /**
   * A batch job waits for a pass. One of srun or salloc starts at once, unless it would overtake.
   */
  public Job submit(JobRequest request) {
    Job job = record(request);
    queue.refresh(job);
    for (QueueEntry entry : queue.entriesOf(job)) {
      if (entry.isDrawnIn()) {
        continue;
      }
      Optional<Obstacle> obstacle = firstObstacle(entry);
      context.jobs().setObstacle(job, obstacle.orElse(Obstacle.NONE));
      if (!triesNextPartition(entry)) {
        break;
      }
    }
    if (request.immediate() && job.status().isPending()) {
      throw fail(job, JobCause.NOT_IMMEDIATE, new SlurmRefusal(whyNotAtOnce(job)));
    }
    if (job.status().isPending()) {
      context.passes().request();
    }
    return job;
  }

  /** Lets a component of a heterogeneous job into the queue, for backfill alone to start. */
  void enqueue(Job job) {
    queue.refresh(job);
    queue.entriesOf(job).stream()
        .findFirst()
        .flatMap(placer::lackOfNodes)
        .ifPresent(obstacle -> context.jobs().setObstacle(job, obstacle));
  }

  /** Adds the record of a job that passes its checks. */
  Job record(JobRequest request) {
    JobStatus status = admission.admit(request);
    Job job = context.jobs().add(status, priorities.of(status), JobCause.SUBMITTED, "");
    Optional<SlurmRefusal> flaw = firstTrial.run(job, admission.partitionsAsTyped(request));
    if (flaw.isPresent()) {
      throw fail(job, JobCause.REFUSED, flaw.get());
    }
    if (request.hold()) {
      context
          .jobs()
          .setObstacle(
              job, new Obstacle(PendingReason.HELD_BY_USER, () -> "it was submitted with --hold"));
    }
    return job;
  }

  /** A batch job is tested only until one partition could take it, at once or later. */
  private boolean triesNextPartition(QueueEntry entry) {
    Job job = entry.job();
    return job.status().isPending()
        && job.status().hold() == Hold.NONE
        && !job.obstacle().reason().meansNodesNotAvailable()
        && !(job.request().isBatch() && placer.trials().everFits(entry.demand()));
  }

  /** What a new job shows until a pass reaches it. One of srun or salloc may start here. */
  private Optional<Obstacle> firstObstacle(QueueEntry entry) {
    Job job = entry.job();
    Optional<Obstacle> limit =
        policies
            .accounting()
            .limits()
            .obstacleAtSubmission(entry.inQos(), entry.partition())
            .or(entry::obstacleToMainScheduler);
    if (limit.isPresent()) {
      return limit;
    }
    boolean awaitsPass =
        deferred
            || policies.completeWait().holdsBack()
            || job.status().array() != null
            || policies.reservations().mayDrawIn(job.request());
    Optional<Job> rival = awaitsPass ? Optional.empty() : queue.rivalAhead(entry);
    return awaitsPass || rival.isPresent() || job.request().isBatch()
        ? placer.lackOfNodes(entry).or(() -> rival.map(MainPass::behind))
        : placer.commit(
            placer.propose(entry, context.nodes().available(), Allocation.Source.SUBMISSION));
  }

  private SlurmError whyNotAtOnce(Job job) {
    SlurmError error = ImmediateRefusals.of(job.obstacle().reason());
    if (error.equals(SlurmError.DEPENDENCY)) {
      return error;
    }
    if (policies.completeWait().holdsBack()) {
      return ImmediateRefusals.FRAGMENTED;
    }
    return deferred ? ImmediateRefusals.DEFERRED : error;
  }

  /** A job that is refused this late keeps its record. */
  private SlurmRefusal fail(Job job, JobCause cause, SlurmRefusal refusal) {
    String why = refusal.detail().orElse(refusal.error().text());
    ender.giveUp(
        job,
        JobState.FAILED,
        cause,
        new Obstacle(PendingReason.BAD_CONSTRAINTS, () -> "its submission was refused: " + why));
    return refusal;
  }

  /** When and where the job would start, if nothing else were waiting. It uses up a job id. */
  public ExpectedStart testOnly(JobRequest request) {
    JobStatus status = admission.admit(request);
    Optional<SlurmRefusal> flaw = firstTrial.run(Job.hypothetical(status), List.of());
    if (flaw.isPresent()) {
      throw flaw.get();
    }
    Job job = Job.hypothetical(status);
    return new TestOnly(context, policies.reservations(), forecast)
        .of(job, firstTrial.demandsForTest(job));
  }

  /** Applies a pending job's changed request. */
  public void revise(Job job, JobRequest changed, String what) {
    JobStatus old = job.status();
    JobStatusBuilder next = admission.revised(old, changed).toBuilder();
    if (!changed.timeLimit().equals(old.request().timeLimit())) {
      next.timeLimit(changed.timeLimit());
    }
    if (changed.begin() != old.request().begin()) {
      next.beginTime(changed.begin()).eligibleTime(Clock.UNSET);
    }
    JobStatus status = next.build();
    if (!status.request().partitions().equals(old.request().partitions())) {
      job.trial().listByTier(status.request().partitions());
    }
    if (!status.requested().equals(old.requested())) {
      job.trial().setNodes(null);
      job.trial().sized(null);
    }
    context.jobs().change(job, status, JobCause.UPDATED, what);
    context.jobs().setPriorities(job, priorities.of(status));
    context.passes().request();
  }
}
