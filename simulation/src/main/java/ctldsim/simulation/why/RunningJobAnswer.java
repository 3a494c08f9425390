package ctldsim.simulation.why;

import com.google.common.collect.Lists;
import ctldsim.commands.Cluster;
import ctldsim.commands.show.JobTimes;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.format.Durations;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.gres.Holding;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.kernel.Clock;
import ctldsim.common.message.NodeShare;
import ctldsim.common.version.Behaviour;
import ctldsim.controller.Controller;
import ctldsim.controller.job.Job;
import ctldsim.controller.lifecycle.JobCheck;
import ctldsim.controller.node.Node;
import ctldsim.controller.state.Context;
import ctldsim.nodesim.machine.MachineState;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobStatus;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What a running or CONFIGURING job holds, and what it waits for. */
final class RunningJobAnswer {
  private static final int MOST_NODES = 4;

  private final Cluster cluster;
  private final EventIndex events;
  private final Controller controller;
  private final Context context;
  private final Job job;
  private final List<String> sentences = new ArrayList<>();

  RunningJobAnswer(Cluster cluster, EventIndex events, Controller controller, Job job) {
    this.cluster = cluster;
    this.events = events;
    this.controller = controller;
    this.context = controller.context();
    this.job = job;
  }

  List<String> sentences() {
    if (job.status().configuring()) {
      explainWait();
    } else {
      explainRun();
    }
    sentences.add(
        "It holds "
            + Phrases.amounts(job.allocation().shares())
            + ", as "
            + Phrases.setting(context.conf(), ConfKey.SELECT_TYPE_PARAMETERS)
            + " hands them out.");
    job.allocation().shares().stream()
        .filter(share -> !share.gres().isEmpty())
        .limit(MOST_NODES)
        .forEach(this::explainGres);
    return sentences;
  }

  private void explainWait() {
    List<Node> awaited = nodes().filter(node -> node.status().awaitsBoot()).toList();
    if (awaited.isEmpty()) {
      sentences.add(
          "All its nodes have registered within their ResumeTimeout. It runs at the controller's next check of jobs, which comes every "
              + JobCheck.PERIOD
              + " seconds.");
      return;
    }
    Node first = awaited.get(0);
    sentences.add(
        "It waits for "
            + HostList.compress(Lists.transform(awaited, Node::name))
            + " to boot and register.");
    sentences.addAll(PowerTimers.of(controller, first));
    sentences.add(RealNode.state(cluster, events, first.name()));
  }

  private void explainRun() {
    JobStatus status = job.status();
    boolean unlimited = JobTimes.limit(status, context.partitions()) >= SlurmTime.INFINITE;
    sentences.add(
        "It has run since "
            + Durations.clock(status.startTime())
            + ". "
            + limitOf(status)
            + (unlimited
                ? "."
                : ", so it must end " + Phrases.moment(status.endTime(), context.now()) + "."));
    if (status.preemptTime() != Clock.UNSET) {
      sentences.add(
          "It is being preempted, and its GraceTime ends "
              + Phrases.moment(status.endTime(), context.now())
              + ".");
    }
    nodes()
        .filter(node -> cluster.machines().stateOf(node.name()) != MachineState.UP)
        .limit(MOST_NODES)
        .forEach(
            node ->
                sentences.add(
                    RealNode.state(cluster, events, node.name())
                        + " The controller gives a silent node "
                        + Phrases.setting(context.conf(), ConfKey.SLURMD_TIMEOUT, " seconds")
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

  private void explainGres(NodeShare share) {
    String holding =
        "On " + share.node() + " that is " + controller.holdingText().onNode(job, share) + ": ";
    if (share.gres().stream().anyMatch(Holding.AwaitingDevices.class::isInstance)) {
      sentences.add(
          holding
              + "a count, not devices, because the controller's gres.conf names no File= for the node. "
              + prospect());
    } else if (share.gres().stream().anyMatch(Holding.Devices.class::isInstance)) {
      boolean bound =
          EventIndex.last(
                  events.ofJob(job.id()),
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
    String slurm = "Slurm " + context.version().label();
    if (context.version().has(Behaviour.BINDS_GRES_IN_PLACE)) {
      return slurm + " binds it to devices when the node registers.";
    }
    return slurm
        + " never binds a count"
        + (job.status().configuring() ? "." : ", so the job runs with no device bound.");
  }

  private Stream<Node> nodes() {
    return job.allocation().nodes().stream().flatMap(name -> context.nodes().find(name).stream());
  }
}
