package ctldsim.simulation.why;

import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.message.JobScript;
import ctldsim.controller.lifecycle.ExpeditedRequeue;
import ctldsim.nodesim.event.StepUnkillable;
import ctldsim.protocol.job.FindJobs;
import ctldsim.protocol.job.HetPlace;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.JobView;
import ctldsim.protocol.job.PendingReason;
import ctldsim.protocol.node.NodeCause;
import ctldsim.protocol.node.NodeChanged;
import ctldsim.simulation.why.EventIndex.NumberedEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Why a job is in its state. */
final class JobAnswer {
  private final WhySources sources;
  private final JobStatus last;
  private final List<NumberedEntry> history;
  private final List<String> sentences = new ArrayList<>();

  /** The {@code last} status in the journal serves where the controller has no record. */
  JobAnswer(WhySources sources, JobStatus last) {
    this.sources = sources;
    this.last = last;
    this.history = sources.events().ofJob(last.id());
  }

  Answer answer() {
    Optional<JobView> record =
        sources.controller().isEmpty()
            ? Optional.empty()
            : sources.ask(FindJobs.detailsOf(last.id())).stream().findFirst();
    String headline = record.map(this::known).orElseGet(this::unknown);
    return new Answer(headline, sentences, Causes.ofJob(sources.events(), last.id()));
  }

  private String known(JobView job) {
    JobStatus status = job.status();
    if (status.isPending()) {
      sentences.addAll(new PendingJobAnswer(sources, job).sentences());
    } else if (status.holdsResources()) {
      sentences.addAll(new RunningJobAnswer(sources, job).sentences());
    } else {
      explainEnd();
      if (!job.reason().equals(PendingReason.NONE)) {
        sentences.add(Phrases.because(job.obstacle()));
      }
    }
    Optional.ofNullable(status.awaitedScript()).map(JobAnswer::awaiting).ifPresent(sentences::add);
    HetPlace het = status.het();
    if (het != null) {
      sentences.addAll(new HetJobAnswer(sources, job, het).sentences());
    }
    if (status.completing()) {
      sentences.add(
          "It is still leaving its nodes: its processes have "
              + sources.setting(ConfKey.KILL_WAIT, " seconds")
              + " to end, then any Epilog runs, and every node must report back.");
      EventIndex.last(
              history,
              StepUnkillable.class,
              stuck -> stuck.run().restarts() == status.restarts() - (status.isPending() ? 1 : 0))
          .ifPresent(
              entry ->
                  sentences.add(
                      "At "
                          + sources.time(entry.time())
                          + " "
                          + Causes.text(entry)
                          + ". It stays until that process ends, or its node is set DOWN or reboots."));
    } else if (status.isFinished()) {
      sentences.add(
          "The controller keeps its record for "
              + sources.setting(ConfKey.MIN_JOB_AGE, " seconds")
              + ".");
    }
    explainRequeue();
    PendingReason reason = job.reason();
    return Phrases.subject(status)
        + " is "
        + status.shownState()
        + (status.holdsResources() ? " on " + HostList.compressSorted(status.nodes()) : "")
        + (status.isPending() || !reason.equals(PendingReason.NONE)
            ? " (" + reason.text() + ")"
            : "")
        + ".";
  }

  private static String awaiting(JobScript script) {
    return switch (script) {
      case PROLOG_SLURMCTLD ->
          "PrologSlurmctld still runs on the controller, and nothing of the job begins before it ends.";
      case PROLOG ->
          "The Prolog still runs on some of its nodes, and by PrologFlags=Alloc its work waits for that.";
      case EPILOG_SLURMCTLD ->
          "EpilogSlurmctld still runs on the controller, and the job is COMPLETING until it ends.";
    };
  }

  private String unknown() {
    if (last.isFinished()) {
      explainEnd();
    }
    if (sources.controller().isEmpty()) {
      sentences.add(
          "The controller is down, so nothing is decided. It finds the job in its StateSaveLocation when it starts.");
    } else if (EventIndex.last(
            history, JobChanged.class, change -> change.cause() == JobCause.FORGOTTEN)
        .isPresent()) {
      sentences.add(
          "The controller has dropped its record, as it does after "
              + sources.setting(ConfKey.MIN_JOB_AGE, " seconds")
              + ". sacct still has it.");
    } else {
      sentences.add(
          "The controller has started without the state in its StateSaveLocation, and knows nothing of the job.");
    }
    return Phrases.subject(last)
        + " was "
        + last.shownState()
        + " when the controller last knew it.";
  }

  private void explainEnd() {
    EventIndex.last(history, JobChanged.class, JobChanged::finished)
        .ifPresent(
            end -> {
              JobChanged change = (JobChanged) end.event();
              sentences.add(
                  "It ended at " + sources.time(end.time()) + ": " + Causes.text(end) + ".");
              failureBefore(end).ifPresent(sentences::add);
              switch (change.cause()) {
                case TIMED_OUT ->
                    sentences.add(
                        RunningJobAnswer.limitOf(last)
                            + ", and "
                            + sources.setting(ConfKey.OVER_TIME_LIMIT)
                            + " says by how many minutes a job may overrun.");
                case PREEMPTED -> sentences.add(preemption());
                case DEPENDENCY_FAILED ->
                    sentences.add(
                        "Such a job is cancelled by --kill-on-invalid-dep, or by kill_invalid_depend in DependencyParameters.");
                default -> {}
              }
            });
  }

  private void explainRequeue() {
    EventIndex.last(history, JobChanged.class, JobChanged::requeued)
        .ifPresent(
            requeue -> {
              JobChanged change = (JobChanged) requeue.event();
              sentences.add(
                  "It has had "
                      + Phrases.count(last.restarts(), "requeue")
                      + ". At "
                      + sources.time(requeue.time())
                      + " "
                      + Causes.text(requeue)
                      + ".");
              failureBefore(requeue).ifPresent(sentences::add);
              if (change.cause() == JobCause.REQUEUED_BY_PREEMPTION) {
                sentences.add(preemption());
              } else if (change.cause() != JobCause.REQUEUED_BY_EXIT_CODE) {
                sentences.add("What allowed the requeue is " + permission(change) + ".");
              }
            });
  }

  private String permission(JobChanged requeue) {
    Boolean own = requeue.after().request().requeue();
    if (ExpeditedRequeue.isAskedBy(requeue.after().request())) {
      return "its own --requeue=expedite";
    }
    if (own == null ? sources.conf().number(ConfKey.JOB_REQUEUE) != 0 : own) {
      return own == null
          ? sources.setting(ConfKey.JOB_REQUEUE)
          : "its own --requeue, which beats JobRequeue";
    }
    if (requeue.cause() == JobCause.LAUNCH_FAILED
        && sources.conf().has(ConfWord.PROLOG_FORCE_REQUEUE)) {
      return "ForceRequeueOnFail in PrologFlags, which beats --no-requeue and JobRequeue=0";
    }
    return requeue.cause() == JobCause.REQUEUED_BY_NODE_FAILURE
        ? "requeue_on_resume_failure in SchedulerParameters, which beats --no-requeue and JobRequeue=0"
        : "JobRequeue as it was then";
  }

  private String preemption() {
    return "Who is preempted, and how, is set by "
        + sources.setting(ConfKey.PREEMPT_TYPE)
        + " and the PreemptMode of its partition or QOS.";
  }

  /** What had just happened to the node that a job's event blames. */
  private Optional<String> failureBefore(NumberedEntry jobEvent) {
    String node = ((JobChanged) jobEvent.event()).subject();
    List<NumberedEntry> before =
        sources.events().ofNode(node).stream()
            .filter(entry -> entry.time() == jobEvent.time())
            .toList();
    return EventIndex.last(
            before,
            NodeChanged.class,
            change -> !change.after().isAvailable() || change.cause() == NodeCause.UPDATED)
        .map(failure -> "Behind that: " + Causes.text(failure) + ". See why node " + node + ".");
  }
}
