package ctldsim.simulation.why;

import ctldsim.commands.Cluster;
import ctldsim.commands.show.ArrayText;
import ctldsim.commands.show.JobText;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.format.Durations;
import ctldsim.controller.Controller;
import ctldsim.controller.job.Job;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.PendingReason;
import ctldsim.protocol.node.NodeCause;
import ctldsim.protocol.node.NodeChanged;
import ctldsim.simulation.why.EventIndex.Filed;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Why a job is in its state. */
final class JobAnswer {
  private final Cluster cluster;
  private final EventIndex events;
  private final SlurmConf conf;
  private final JobStatus last;
  private final List<Filed> file;
  private final List<String> sentences = new ArrayList<>();

  /** The {@code last} status in the journal serves where the controller has no record. */
  JobAnswer(Cluster cluster, EventIndex events, JobStatus last) {
    this.cluster = cluster;
    this.events = events;
    this.conf = cluster.config().slurm();
    this.last = last;
    this.file = events.ofJob(last.id());
  }

  Answer answer() {
    Optional<Controller> controller = cluster.controller();
    Optional<Job> record = controller.flatMap(up -> up.context().jobs().find(last.id()));
    String headline =
        record.isPresent() ? known(controller.orElseThrow(), record.get()) : unknown();
    return new Answer(headline, sentences, Causes.ofJob(events, last.id()));
  }

  private String known(Controller controller, Job job) {
    JobStatus status = job.status();
    if (status.isPending()) {
      sentences.addAll(new PendingJobAnswer(controller, job).sentences());
    } else if (status.holdsResources()) {
      sentences.addAll(new RunningJobAnswer(cluster, events, controller, job).sentences());
    } else {
      explainEnd();
      if (!job.obstacle().reason().equals(PendingReason.NONE)) {
        sentences.add(Phrases.because(job.obstacle()));
      }
    }
    if (status.completing()) {
      sentences.add(
          "It is still leaving its nodes: its processes have "
              + Phrases.setting(conf, ConfKey.KILL_WAIT, " seconds")
              + " to end, then any Epilog runs, and every node must report back.");
    } else if (status.isFinished()) {
      sentences.add(
          "The controller keeps its record for "
              + Phrases.setting(conf, ConfKey.MIN_JOB_AGE, " seconds")
              + ".");
    }
    explainRequeue(controller);
    PendingReason reason = job.obstacle().reason();
    return "Job "
        + ArrayText.jobId(status)
        + " is "
        + status.shownState()
        + (status.holdsResources() ? " on " + JobText.nodeList(status) : "")
        + (status.isPending() || !reason.equals(PendingReason.NONE)
            ? " (" + reason.text() + ")"
            : "")
        + ".";
  }

  private String unknown() {
    if (last.isFinished()) {
      explainEnd();
    }
    if (cluster.controller().isEmpty()) {
      sentences.add(
          "The controller is down, so nothing is decided. It finds the job in its StateSaveLocation when it starts.");
    } else if (EventIndex.last(
            file, JobChanged.class, change -> change.cause() == JobCause.FORGOTTEN)
        .isPresent()) {
      sentences.add(
          "The controller has dropped its record, as it does after "
              + Phrases.setting(conf, ConfKey.MIN_JOB_AGE, " seconds")
              + ". sacct still has it.");
    } else {
      sentences.add(
          "The controller has started without the state in its StateSaveLocation, and knows nothing of the job.");
    }
    return "Job "
        + ArrayText.jobId(last)
        + " was "
        + last.shownState()
        + " when the controller last knew it.";
  }

  private void explainEnd() {
    EventIndex.last(file, JobChanged.class, JobChanged::finished)
        .ifPresent(
            end -> {
              JobChanged change = (JobChanged) end.event();
              sentences.add(
                  "It ended at "
                      + Durations.clock(end.time())
                      + ": "
                      + Causes.text(end.entry())
                      + ".");
              failureBefore(end).ifPresent(sentences::add);
              switch (change.cause()) {
                case TIMED_OUT ->
                    sentences.add(
                        RunningJobAnswer.limitOf(last)
                            + ", and "
                            + Phrases.setting(conf, ConfKey.OVER_TIME_LIMIT)
                            + " says by how many minutes a job may overrun.");
                case PREEMPTED -> sentences.add(preemption());
                case DEPENDENCY_FAILED ->
                    sentences.add(
                        "Such a job is cancelled by --kill-on-invalid-dep, or by kill_invalid_depend in DependencyParameters.");
                default -> {}
              }
            });
  }

  private void explainRequeue(Controller controller) {
    EventIndex.last(file, JobChanged.class, JobChanged::requeued)
        .ifPresent(
            requeue -> {
              JobChanged change = (JobChanged) requeue.event();
              sentences.add(
                  "It has had "
                      + Phrases.count(last.restarts(), "requeue")
                      + ". At "
                      + Durations.clock(requeue.time())
                      + " "
                      + Causes.text(requeue.entry())
                      + ".");
              failureBefore(requeue).ifPresent(sentences::add);
              if (change.cause() == JobCause.REQUEUED_BY_PREEMPTION) {
                sentences.add(preemption());
              } else if (change.cause() != JobCause.REQUEUED_BY_EXIT_CODE) {
                sentences.add(
                    "What allowed the requeue is " + permission(controller, change) + ".");
              }
            });
  }

  private String permission(Controller controller, JobChanged requeue) {
    if (controller.requeuer().mayRequeue(Job.hypothetical(requeue.after()))) {
      return requeue.after().request().requeue() == null
          ? Phrases.setting(conf, ConfKey.JOB_REQUEUE)
          : "its own --requeue, which beats JobRequeue";
    }
    return requeue.cause() == JobCause.REQUEUED_BY_NODE_FAILURE
        ? "requeue_on_resume_failure in SchedulerParameters, which beats --no-requeue and JobRequeue=0"
        : "JobRequeue as it was then";
  }

  private String preemption() {
    return "Who is preempted, and how, is set by "
        + Phrases.setting(conf, ConfKey.PREEMPT_TYPE)
        + " and the PreemptMode of its partition or QOS.";
  }

  /** What had just happened to the node that a job's event blames. */
  private Optional<String> failureBefore(Filed fate) {
    String node = ((JobChanged) fate.event()).subject();
    List<Filed> before =
        events.ofNode(node).stream().filter(filed -> filed.time() == fate.time()).toList();
    return EventIndex.last(
            before,
            NodeChanged.class,
            change -> !change.after().isAvailable() || change.cause() == NodeCause.UPDATED)
        .map(
            failure ->
                "Behind that: " + Causes.text(failure.entry()) + ". See why node " + node + ".");
  }
}
