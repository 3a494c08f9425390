package ctldsim.simulation.why;

import static java.util.Objects.requireNonNull;

import ctldsim.common.conf.ConfKey;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.gres.Holding;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.kernel.Clock;
import ctldsim.common.message.NodeShare;
import ctldsim.common.version.Behaviour;
import ctldsim.controller.lifecycle.JobCheck;
import ctldsim.nodesim.machine.MachineState;
import ctldsim.protocol.explain.ExplainNode;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobResources;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.JobView;
import ctldsim.protocol.node.ListNodes;
import ctldsim.protocol.node.NodeView;
import java.util.ArrayList;
import java.util.List;

/** What a running, CONFIGURING or suspended job holds, and what it waits for. */
final class RunningJobAnswer {
  private static final int MOST_NODES = 4;

  private final WhySources sources;
  private final JobView job;
  private final List<String> sentences = new ArrayList<>();

  RunningJobAnswer(WhySources sources, JobView job) {
    this.sources = sources;
    this.job = job;
  }

  List<String> sentences() {
    if (job.status().isSuspended()) {
      explainSuspension();
    } else if (job.status().configuring()) {
      explainWait();
    } else {
      explainRun();
    }
    sentences.add(
        (job.status().isSuspended() ? "It was given " : "It holds ")
            + Phrases.amounts(job.status().allocated().shares())
            + ", as "
            + sources.setting(ConfKey.SELECT_TYPE_PARAMETERS)
            + " hands them out.");
    requireNonNull(job.resources()).nodes().stream()
        .filter(node -> !node.share().gres().isEmpty())
        .limit(MOST_NODES)
        .forEach(this::explainGres);
    return sentences;
  }

  private void explainSuspension() {
    JobStatus status = job.status();
    sentences.add(
        EventIndex.last(
                sources.events().ofJob(job.id()),
                JobChanged.class,
                change -> change.cause() == JobCause.SUSPENDED)
            .map(entry -> "At " + sources.time(entry.time()) + " " + Causes.text(entry) + ".")
            .orElse("It was suspended when the snapshot was taken."));
    sentences.add(
        status.isSuspendedByRequest()
            ? "It stays so until scontrol resume. Other jobs may have its CPUs, but not its memory or GRES."
            : "By "
                + sources.setting(ConfKey.PREEMPT_MODE)
                + " it runs when no job of a higher PriorityTier has its cores, and takes turns of "
                + sources.setting(ConfKey.SCHEDULER_TIME_SLICE, " seconds")
                + " with the jobs of its own partition.");
    sentences.add(
        "It has run for "
            + SlurmTime.padded(job.times().used())
            + ". "
            + limitOf(status)
            + ", and suspended time does not count.");
  }

  private void explainWait() {
    List<String> awaited =
        sources.ask(ListNodes.named(job.status().nodes())).stream()
            .filter(node -> node.status().awaitsBoot())
            .map(NodeView::name)
            .toList();
    if (awaited.isEmpty() && job.status().awaitedScript() != null) {
      return;
    }
    if (awaited.isEmpty()) {
      sentences.add(
          "All its nodes have registered within their ResumeTimeout. It runs at the controller's next check of jobs, which comes every "
              + JobCheck.PERIOD
              + " seconds.");
      return;
    }
    String first = awaited.get(0);
    sentences.add("It waits for " + HostList.compress(awaited) + " to boot and register.");
    sources
        .ask(new ExplainNode(first))
        .flatMap(node -> new PowerTimers(sources, node).sentence())
        .ifPresent(sentences::add);
    sentences.add(RealNode.state(sources, first));
  }

  private void explainRun() {
    JobStatus status = job.status();
    boolean unlimited = job.times().limit() >= SlurmTime.INFINITE;
    sentences.add(
        "It has run since "
            + sources.time(status.startTime())
            + ". "
            + limitOf(status)
            + (unlimited ? "." : ", so it must end " + sources.moment(status.endTime()) + "."));
    if (status.suspension().hasHappened()) {
      sentences.add(
          "It was suspended for "
              + SlurmTime.padded(status.suspension().earlier())
              + " of that time, which does not count.");
    }
    if (status.resizeTime() != Clock.UNSET) {
      sentences.add("It has had fewer nodes since " + sources.time(status.resizeTime()) + ".");
    }
    if (status.preemptTime() != Clock.UNSET) {
      sentences.add(
          "It is being preempted, and its GraceTime ends "
              + sources.moment(status.endTime())
              + ".");
    }
    status.nodes().stream()
        .filter(node -> sources.machines().stateOf(node) != MachineState.UP)
        .limit(MOST_NODES)
        .forEach(
            node ->
                sentences.add(
                    RealNode.state(sources, node)
                        + " The controller gives a silent node "
                        + sources.setting(ConfKey.SLURMD_TIMEOUT, " seconds")
                        + "."));
  }

  /** A job's time limit and where it comes from, without a full stop. */
  static String limitOf(JobStatus job) {
    long limit = job.timeLimit().orElse(SlurmTime.INFINITE);
    String source =
        " (by --time, or else the DefaultTime or MaxTime of partition "
            + job.partitions().get(0)
            + ")";
    return (limit >= SlurmTime.INFINITE
            ? "It has no time limit"
            : "Its time limit is " + SlurmTime.padded(limit))
        + source;
  }

  private void explainGres(JobResources.OnNode node) {
    NodeShare share = node.share();
    String holding = "On " + share.node() + " that is " + node.gres() + ": ";
    if (share.gres().stream().anyMatch(Holding.AwaitingDevices.class::isInstance)) {
      sentences.add(
          holding
              + "a count, not devices, because the controller's gres.conf names no File= for the node. "
              + prospect());
    } else if (share.gres().stream().anyMatch(Holding.Devices.class::isInstance)) {
      boolean bound =
          EventIndex.last(
                  sources.events().ofJob(job.id()),
                  JobChanged.class,
                  change ->
                      change.cause() == JobCause.BOUND
                          && change.subject().equals(share.node())
                          && change.after().restarts() == job.status().restarts())
              .isPresent();
      sentences.add(
          holding
              + (bound
                  ? "devices, to which its count was bound when the node registered."
                  : "devices, which the controller already knew when it placed the job."));
    } else {
      sentences.add(
          holding + "a count, which is all there is to a GRES without File= in gres.conf.");
    }
  }

  private String prospect() {
    String slurm = "Slurm " + sources.version().label();
    if (sources.version().has(Behaviour.BINDS_GRES_IN_PLACE)) {
      return slurm + " binds it to devices when the node registers.";
    }
    return slurm
        + " never binds a count"
        + (job.status().configuring() ? "." : ", so the job runs with no device bound.");
  }
}
