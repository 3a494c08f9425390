package ctldsim.runner.explore;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.format.Durations;
import ctldsim.common.gres.Holding;
import ctldsim.common.process.User;
import ctldsim.nodesim.Machines;
import ctldsim.nodesim.machine.MachineState;
import ctldsim.protocol.Slurmctld;
import ctldsim.protocol.job.Allocation;
import ctldsim.protocol.job.Hold;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobQuery;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.JobView;
import ctldsim.protocol.job.ListJobs;
import ctldsim.protocol.job.PendingReason;
import ctldsim.protocol.node.ListNodes;
import ctldsim.protocol.node.NodeFlag;
import ctldsim.protocol.node.NodeReason;
import ctldsim.protocol.node.NodeStatus;
import ctldsim.protocol.node.NodeView;
import ctldsim.runner.scenario.Action;
import ctldsim.runner.scenario.Condition;
import ctldsim.runner.scenario.ExpectedResult;
import ctldsim.simulation.CommandLine;
import ctldsim.simulation.Simulation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Asks whether a cluster has healed, when it has had the time to. */
final class Diagnosis {
  private static final Pattern PARTICULARS = Pattern.compile(" \\(.*| of JobId.*|, .*");

  private final FaultStory story;
  private final JournalObserver observer;
  private final Slurmctld controller;
  private final SlurmConf conf;
  private final long now;
  private final Machines machines;
  private final long waited;

  /** The faults stopped {@code seconds} ago. */
  Diagnosis(FaultStory story, JournalObserver observer, Simulation simulation, long seconds) {
    this.story = story;
    this.observer = observer;
    this.controller = simulation.slurmctld().orElseThrow();
    this.conf = simulation.config().slurm();
    this.now = simulation.loop().now();
    this.machines = simulation.machines();
    this.waited = seconds;
  }

  /** While a job loops the cluster is not at rest, so its nodes are not judged. */
  List<Harm> harms() {
    List<Harm> harms = new ArrayList<>();
    observer.jobWithoutGpus().ifPresent(job -> harms.add(withoutGpus(job)));
    if (observer.loop().isPresent()) {
      harms.add(loops(observer.loop().get()));
      return harms;
    }
    Set<String> partitionsWithOutage = new HashSet<>();
    for (NodeView node : controller.handle(User.ROOT, ListNodes.all())) {
      if (!node.status().isAvailable()) {
        partitionsWithOutage.addAll(node.partitions());
      }
      if (!observer.isSetAside(node.name())) {
        outOfService(node).ifPresent(harms::add);
        unused(node).ifPresent(harms::add);
      }
    }
    // A job that is stuck on nodes is reported first, since pending ones may only wait for it.
    List<JobView> stuck =
        controller.handle(User.ROOT, new ListJobs(JobQuery.ALL)).stream()
            .filter(job -> isStuck(job, partitionsWithOutage))
            .sorted(Comparator.comparingLong(JobView::id))
            .toList();
    stuck.stream()
        .filter(job -> job.status().shownState() != JobState.PENDING)
        .findFirst()
        .or(() -> stuck.stream().findFirst())
        .ifPresent(job -> harms.add(neverEnds(job)));
    return harms;
  }

  private Harm withoutGpus(JobStatus job) {
    Allocation allocation = requireNonNull(job.allocation());
    List<Holding> held = allocation.shares().get(0).gres();
    String cause =
        held.isEmpty()
            ? "they were taken from it at its start"
            : held.stream().anyMatch(Holding.AwaitingDevices.class::isInstance)
                ? "its count was never bound to devices"
                : "its node has other jobs on them, or lacks them";
    return new Harm(
        Harm.Kind.JOB_WITHOUT_GPUS,
        cause,
        "Job " + job.id() + " finds no GPU on " + allocation.nodes().get(0) + ".",
        completes(job.id()));
  }

  private Harm loops(JobChanged requeue) {
    String node = requeue.subject();
    String reason =
        observer
            .lastReasonOf(node)
            .orElse(Ascii.toLowerCase(requeue.cause().name()).replace('_', ' '));
    JobStatus job = requeue.after();
    return new Harm(
        Harm.Kind.JOB_LOOPS,
        inGeneral(reason),
        "Job "
            + job.id()
            + " is requeued "
            + job.restarts()
            + " times, last by "
            + node
            + " with \""
            + reason
            + "\".",
        completes(job.id()));
  }

  private List<Action> completes(long job) {
    Condition completed =
        Condition.jobIs(job, "COMPLETED", /* reason= */ null, /* restarts= */ null);
    return List.of(new Action.Await(completed, 0, waited));
  }

  /** The latest of a node's reasons, without its figures. */
  private static String inGeneral(String reason) {
    return PARTICULARS
        .matcher(Iterables.getLast(Splitter.on(" : ").split(reason)))
        .replaceFirst("");
  }

  private Optional<Harm> outOfService(NodeView node) {
    NodeStatus status = node.status();
    NodeConf.State declared = node.conf().state();
    boolean meantToServe =
        declared == NodeConf.State.CLOUD
            || declared == NodeConf.State.UNKNOWN
            || declared == NodeConf.State.IDLE;
    if (!meantToServe || !(status.isDown() || status.isDrained()) || !isHealthy(node)) {
      return Optional.empty();
    }
    // A late registration clears the reason.
    String reason = observer.lastReasonOf(node.name()).orElse("no reason given");
    String how = status.reason() == null ? " after " : " with ";
    return Optional.of(
        new Harm(
            Harm.Kind.NODE_OUT_OF_SERVICE,
            inGeneral(reason),
            node.name() + " stays " + status.text() + how + "\"" + reason + "\".",
            afterWaiting(Condition.nodeLacks(node.name(), "DOWN", "DRAIN"))));
  }

  /** A machine that is off is healthy if power saving would boot a new one. */
  private boolean isHealthy(NodeView node) {
    return switch (machines.stateOf(node.name())) {
      case OFF -> node.status().has(NodeFlag.CLOUD) || node.status().has(NodeFlag.POWERED_DOWN);
      case UP ->
          !registersBadly(node)
              && story
                  .badBoot(node.name(), observer.bootsOf(node.name()))
                  .filter(BadBoot::lasts)
                  .isEmpty();
      case BOOTING, HUNG, STOPPING -> false;
    };
  }

  /**
   * Whether the machine really lacks what slurm.conf declares. "count changed" does not show that:
   * it comes from what the controller had assumed before the first registration.
   */
  private static boolean registersBadly(NodeView node) {
    NodeReason reason = node.status().reason();
    return node.status().has(NodeFlag.INVALID_REG)
        && (reason == null || !reason.blamesChangedCount());
  }

  private Optional<Harm> unused(NodeView node) {
    MachineState state = machines.stateOf(node.name());
    boolean believedOff = node.status().has(NodeFlag.POWERED_DOWN);
    if (state == MachineState.OFF
        || !node.jobs().isEmpty()
        || !node.status().has(NodeFlag.CLOUD)
        || (!believedOff && mayStayUp(node))) {
      return Optional.empty();
    }
    String cause =
        !believedOff
            ? "it is never powered down"
            : state == MachineState.BOOTING
                ? "its failed boot is never shut down"
                : "the controller believes that it is off";
    return Optional.of(
        new Harm(
            Harm.Kind.MACHINE_UNUSED,
            cause,
            "The machine "
                + node.name()
                + " stays on, while its node is "
                + node.status().text()
                + ".",
            afterWaiting(new Condition.OfMachine(node.name(), MachineState.OFF))));
  }

  /** Whether the configuration may have asked for an idle machine. */
  private boolean mayStayUp(NodeView node) {
    long idle = now - node.lastBusy();
    return (node.status().isAvailable()
            && (conf.isSet(ConfKey.SUSPEND_EXC_NODES) || conf.isSet(ConfKey.SUSPEND_EXC_PARTS)))
        || idle / 2 < node.suspendTime();
  }

  /** A job that waits for a node that is out of service, or by a limit, is no harm of its own. */
  private boolean isStuck(JobView job, Set<String> partitionsWithOutage) {
    JobStatus status = job.status();
    if (!status.isPending() || status.completing()) {
      return !status.isFinished() || status.completing();
    }
    PendingReason reason = job.reason();
    if (status.launchFailures() > 0 && status.hold() != Hold.NONE) {
      return true;
    }
    return (reason.meansWaitingForNodes() || reason.equals(PendingReason.BEGIN_TIME))
        && Collections.disjoint(status.partitions(), partitionsWithOutage);
  }

  private Harm neverEnds(JobView job) {
    JobState state = job.status().shownState();
    String cause =
        "it stays " + state + (state == JobState.PENDING ? " for " + job.reason().text() : "");
    return new Harm(
        Harm.Kind.JOB_NEVER_ENDS,
        cause,
        "Job " + job.id() + " is still " + state + " after " + Durations.format(waited) + ".",
        afterWaiting(
            new Condition.OfCommand(
                CommandLine.of("squeue --noheader --states=" + state, User.ROOT.name()),
                ExpectedResult.of(0, /* stdout= */ "", /* stderr= */ null))));
  }

  private List<Action> afterWaiting(Condition demand) {
    return List.of(new Action.Advance(waited), new Action.Expect(demand));
  }
}
