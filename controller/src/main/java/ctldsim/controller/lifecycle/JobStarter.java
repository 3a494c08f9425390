package ctldsim.controller.lifecycle;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import ctldsim.common.conf.MemorySpec;
import ctldsim.common.gres.GresSpec;
import ctldsim.common.gres.Holding;
import ctldsim.common.kernel.Clock;
import ctldsim.common.message.ControllerMessage;
import ctldsim.common.message.JobScript;
import ctldsim.common.message.NodeShare;
import ctldsim.common.process.ExitStatus;
import ctldsim.controller.accounting.TresCatalog;
import ctldsim.controller.boot.JobReboots;
import ctldsim.controller.gres.OverAllocation;
import ctldsim.controller.job.Job;
import ctldsim.controller.launch.BatchLauncher;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.Occupation;
import ctldsim.controller.partition.MemoryLimits;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.select.JobDefaults;
import ctldsim.controller.select.Placement;
import ctldsim.controller.state.Context;
import ctldsim.protocol.Tres;
import ctldsim.protocol.job.Allocation;
import ctldsim.protocol.job.Exclusivity;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.JobStatusBuilder;
import ctldsim.protocol.job.Obstacle;
import ctldsim.protocol.job.ReservationUse;
import ctldsim.protocol.job.Sizing;
import ctldsim.protocol.job.Suspension;
import ctldsim.protocol.node.NodeCause;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Gives a job its nodes, and launches it once they are all up. */
public final class JobStarter {
  private final Context context;
  private final JobArrays arrays;
  private final TresCatalog catalog;
  private final BatchLauncher launcher;
  private final @Nullable JobScript controllerProlog;
  private final @Nullable JobScript nodeProlog;
  private Runnable afterLaunch = () -> {};

  public JobStarter(Context context, JobArrays arrays, TresCatalog catalog) {
    this.context = context;
    this.arrays = arrays;
    this.catalog = catalog;
    this.launcher = new BatchLauncher(context);
    this.controllerProlog = JobScript.PROLOG_SLURMCTLD.ifAwaited(context.conf());
    this.nodeProlog = JobScript.PROLOG.ifAwaited(context.conf());
  }

  /** Lets gang scheduling suspend a job before it can start a step. */
  public void afterEachLaunch(Runnable action) {
    afterLaunch = action;
  }

  /** The allocation that {@code placement} would give {@code job}. */
  public Allocation allocationOf(Job job, Placement placement, Allocation.Source source) {
    ImmutableList<NodeShare> shares = placement.shares();
    Partition partition = placement.demand().partition();
    return new Allocation(
        partition.name(),
        shares,
        placement.demand().claim(),
        Exclusivity.of(job.request().resources().sharing(), partition.conf()),
        tresOf(job, partition, shares),
        source);
  }

  /** A job is also charged for the cores that it has specialized. */
  private int allCpusOf(NodeShare share) {
    return context.nodes().get(share.node()).shape().cpus();
  }

  Tres tresOf(Job job, Partition partition, List<NodeShare> shares) {
    long cpus = 0;
    long memory = 0;
    Map<String, Long> gres = new LinkedHashMap<>();
    for (NodeShare share : shares) {
      cpus += job.request().resources().coreSpec() == null ? share.cpus() : allCpusOf(share);
      memory += share.memory();
      for (Holding holding : share.gres()) {
        gres.merge(holding.name(), holding.count(), Long::sum);
        if (holding.type() != null) {
          gres.merge(GresSpec.label(holding.name(), holding.type()), holding.count(), Long::sum);
        }
      }
    }
    return catalog.of(partition, cpus, memory, shares.size(), gres, job.request().licenses());
  }

  /**
   * Starts {@code pending}, or its first waiting task. On nodes that are off or booting it is
   * CONFIGURING.
   */
  public Job start(
      Job pending,
      Allocation planned,
      long timeLimit,
      @Nullable ReservationUse use,
      @Nullable String qosChoice) {
    long nodeCount = planned.shares().size();
    long cpuCount = planned.tres().cpus();
    pending.trial().triedOnNodesOf(planned.partition());
    pending.trial().setNodes(() -> nodeCount);
    pending.trial().setCpus(() -> cpuCount);
    Job job = arrays.nextToStart(pending, timeLimit);
    listFirst(job, planned.partition());
    List<NodeShare> shares = new ArrayList<>(planned.shares().size());
    if (job.request().reboots() || !context.conf().helpers().features().isEmpty()) {
      JobReboots.issue(context, job, planned.nodes());
    }
    Occupation occupation = context.occupationBy(job, planned.claim());
    boolean awaitsBoot = false;
    for (NodeShare wanted : planned.shares()) {
      Node node = context.nodes().get(wanted.node());
      NodeShare share = OverAllocation.booked(context, job.id(), node, wanted);
      context.nodes().occupy(node, share, occupation);
      if (node.status().reason() != null) {
        context.nodes().change(node, node.status().withReason(null), NodeCause.TAKEN_BY_JOB);
      }
      shares.add(share);
      awaitsBoot |= node.status().awaitsBoot();
    }
    boolean configuring = awaitsBoot || controllerProlog != null;
    JobStatus chosen = qosChoice == null ? job.status() : job.status().inQos(qosChoice);
    JobStatus running =
        fromNow(chosen.using(use).toBuilder(), timeLimit)
            .state(JobState.RUNNING)
            .configuring(configuring)
            .powersUp(awaitsBoot)
            .awaitedScript(configuring ? controllerProlog : nodeProlog)
            .allocation(
                planned
                    .withShares(shares)
                    .withBilling(job.keepFirstBilling(planned.tres().billing())))
            .formerTres(null)
            .heldState(null)
            .suspensions(null)
            .resizeTime(Clock.UNSET)
            .sizing(sizeIn(job, planned.partition()))
            .exit(ExitStatus.SUCCESS)
            .derivedExit(ExitStatus.SUCCESS)
            .build();
    context.jobs().change(job, running, JobCause.ALLOCATED);
    context.jobs().setObstacle(job, Obstacle.NONE);
    if (!configuring) {
      launchWhatIsReady(job);
    }
    return job;
  }

  /** If the job is requeued, it shows the partition in which it ran before its others. */
  private static void listFirst(Job job, String partition) {
    job.trial().lookedAt(partition);
    if (job.request().partitions().size() > 1) {
      job.trial()
          .listPartitions(
              ImmutableSet.<String>builder()
                  .add(partition)
                  .addAll(job.request().partitions())
                  .build()
                  .asList());
    }
  }

  private Sizing sizeIn(Job job, String name) {
    Partition partition = context.partitions().find(name).orElseThrow();
    Sizing sizing = MemoryLimits.of(job.status(), partition, context.conf()).sizing();
    job.trial().sized(sizing);
    boolean countsByGpu =
        JobDefaults.memory(job.request().resources(), partition.conf(), context.conf())
            .filter(memory -> memory.per() == MemorySpec.Per.GPU)
            .isPresent();
    return countsByGpu ? sizing.withoutMemory() : sizing;
  }

  /** Ends CONFIGURING if the job's nodes are up, and PrologSlurmctld has ended. */
  void endConfiguringIfReady(Job job) {
    if (job.status().awaitedScript() == null
        && job.allocation().shares().stream()
            .noneMatch(share -> context.nodes().get(share.node()).status().awaitsBoot())) {
      endConfiguring(job);
    }
  }

  /** The job's time limit counts from now, and so does its start if it waited for a boot. */
  private void endConfiguring(Job job) {
    JobStatus status = job.status();
    JobStatusBuilder next = status.toBuilder().configuring(false).awaitedScript(nodeProlog);
    if (status.preemptTime() == Clock.UNSET) {
      fromNow(next, status.timeLimit().orElseThrow());
    }
    if (!status.powersUp()) {
      next.startTime(status.startTime());
    }
    next.suspensions(
        status.isSuspended()
            ? new Suspension(context.now(), 0, 0, status.isSuspendedByRequest())
            : null);
    context
        .jobs()
        .change(job, next.build(), status.powersUp() ? JobCause.CONFIGURED : JobCause.PREPARED);
    for (Job other : job.components()) {
      if (!other.equals(job) && other.status().executes()) {
        restartTimeLimit(other, job);
      }
    }
    launchWhatIsReady(job);
  }

  private void restartTimeLimit(Job component, Job booted) {
    JobStatus status = component.status();
    if (status.preemptTime() == Clock.UNSET) {
      long end = context.now() + JobStatus.plannedLength(status.timeLimit().orElseThrow());
      context
          .jobs()
          .change(
              component,
              status.toBuilder().endTime(end).build(),
              JobCause.COMPONENT_CONFIGURED,
              Long.toString(booted.id()));
    }
  }

  /** The script of a heterogeneous job waits for the last component. */
  private void launchWhatIsReady(Job job) {
    if (!job.request().isBatch() || job.status().isLaterComponent()) {
      launch(job);
    }
    if (job.leader().runsScript()) {
      launch(job.leader());
    }
  }

  private JobStatusBuilder fromNow(JobStatusBuilder status, long timeLimit) {
    return status
        .timeLimit(OptionalLong.of(timeLimit))
        .startTime(context.now())
        .endTime(context.now() + JobStatus.plannedLength(timeLimit));
  }

  private void launch(Job job) {
    if (job.status().awaitedScript() == JobScript.PROLOG) {
      context.jobs().setObstacle(job, Prologs.ON_NODES);
    }
    context
        .toNodes()
        .accept(
            new ControllerMessage.Launch(
                job.run(), job.user(), job.status().allocated().shares(), launcher.batchFor(job)));
    if (job.status().isSuspended()) {
      context.toNodes().accept(new ControllerMessage.Suspend(job.run(), /* stops= */ true));
    }
    afterLaunch.run();
  }
}
