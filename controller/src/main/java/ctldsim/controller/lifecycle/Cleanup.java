package ctldsim.controller.lifecycle;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.journal.Actor;
import ctldsim.common.kernel.Clock;
import ctldsim.common.message.ControllerMessage;
import ctldsim.common.message.JobRun;
import ctldsim.common.message.JobScript;
import ctldsim.common.message.NodeShare;
import ctldsim.controller.job.Job;
import ctldsim.controller.node.Node;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.Allocation;
import ctldsim.protocol.job.Hold;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.JobStatusBuilder;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A run leaves its nodes. Its resources are free at once, but the job and each node that is up are
 * COMPLETING until that node says that nothing is left.
 */
public final class Cleanup {

  /**
   * A run, and the {@code nodes} that have not reported yet.
   *
   * @param keepsNodes whether those that have reported are {@code kept} from other jobs until all
   *     have, so that an EXPEDITING job finds them free
   */
  private record Leaving(
      JobRun run,
      BitSet nodes,
      ControllerMessage.Terminate.Cause cause,
      boolean keepsNodes,
      List<Node> kept) {
    Leaving(Job job, JobRun run, BitSet nodes, ControllerMessage.Terminate.Cause cause) {
      this(run, nodes, cause, job.status().isExpediting(), new ArrayList<>(0));
    }
  }

  private final Context context;
  private final Map<Job, Leaving> leaving = new LinkedHashMap<>();
  private final long requeueDelay;
  private final boolean hasEpilog;
  private final @Nullable JobScript controllerEpilog;
  private boolean passIsComing;

  public Cleanup(Context context) {
    this.context = context;
    SlurmConf conf = context.conf();
    this.requeueDelay =
        conf.number(
            conf.has(ConfWord.REQUEUE_DELAY) ? ConfWord.REQUEUE_DELAY : ConfWord.CRED_EXPIRE);
    this.hasEpilog = conf.isSet(ConfKey.EPILOG);
    this.controllerEpilog = JobScript.EPILOG_SLURMCTLD.ifAwaited(conf);
  }

  /** After a restart, asks again the nodes that jobs were still leaving. */
  public void resume() {
    for (Job job : context.jobs().all()) {
      JobStatus status = job.status();
      if (status.completing()) {
        JobRun run = new JobRun(job.id(), status.restarts() - (status.isPending() ? 1 : 0));
        terminate(
            job,
            new Leaving(job, run, nodesToAwait(job), ControllerMessage.Terminate.Cause.CANCELLED),
            null);
      }
    }
  }

  /** Ends the run of a running job, which goes on as {@code next}. */
  void stopRun(
      Job job,
      JobStatusBuilder next,
      JobCause cause,
      String subject,
      ControllerMessage.Terminate.Cause why) {
    Allocation allocation = job.allocation();
    JobRun run = job.run();
    BitSet awaited = new BitSet();
    for (NodeShare share : allocation.shares()) {
      Node node = context.nodes().get(share.node());
      context.nodes().vacate(node, job, share, allocation.claim());
      awaited.set(node.index(), willReport(node));
    }
    // A suspended job ends at the moment of its suspension (scenario suspended-job-ends).
    JobStatus status = job.status();
    next.endTime(status.isSuspended() ? status.suspension().since() : context.now())
        .configuring(false)
        .completing(true)
        .awaitedScript(controllerEpilog);
    if (awaited.isEmpty() && cause == JobCause.REQUEUED_BY_NODE_FAILURE) {
      // Only a node's report clears it (scenario job-requeued-by-node-failure-keeps-alloc-tres).
      next.formerTres(allocation.tres());
    }
    context.jobs().change(job, next.build(), cause, subject);
    terminate(
        job,
        new Leaving(job, run, awaited, why),
        why == ControllerMessage.Terminate.Cause.NODE_FAILURE ? subject : null);
  }

  private BitSet nodesToAwait(Job job) {
    BitSet awaited = new BitSet();
    for (NodeShare share : job.allocation().shares()) {
      Node node = context.nodes().findOrNull(share.node());
      if (node != null && willReport(node)) {
        awaited.set(node.index());
      }
    }
    return awaited;
  }

  private static boolean willReport(Node node) {
    return !node.status().isDown() && !node.status().isInPowerCycle();
  }

  private void terminate(Job job, Leaving run, @Nullable String failedNode) {
    leaving.put(job, run);
    BitSet awaited = run.nodes();
    for (int index = awaited.nextSetBit(0); index >= 0; index = awaited.nextSetBit(index + 1)) {
      context.nodes().countCompleting(context.nodes().get(index), 1);
    }
    ImmutableList<String> nodes = nodesThatMayBeUp(job);
    context
        .toNodes()
        .accept(new ControllerMessage.Terminate(run.run(), nodes, run.cause(), failedNode));
    if (run.nodes().isEmpty() && run.cause() == ControllerMessage.Terminate.Cause.PREEMPTED) {
      // No node will report, so nothing wakes the scheduler for the preemptor
      // (scenario preemptor-waits-for-the-next-pass).
      finish(job);
      context.passes().somethingChanged();
    } else if (run.nodes().isEmpty() && failedNode != null) {
      finish(job);
      context.passes().request();
    } else {
      finishIfClear(job, run);
    }
  }

  private ImmutableList<String> nodesThatMayBeUp(Job job) {
    List<NodeShare> shares = job.allocation().shares();
    ImmutableList.Builder<String> names = ImmutableList.builderWithExpectedSize(shares.size());
    for (NodeShare share : shares) {
      Node node = context.nodes().findOrNull(share.node());
      if (node == null || !node.status().awaitsBoot()) {
        names.add(share.node());
      }
    }
    return names.build();
  }

  /** These nodes have nothing left of a run. */
  public void nodesCleared(JobRun run, List<Node> nodes) {
    Job job = context.jobs().find(run.jobId()).orElse(null);
    Leaving known = leaving.get(job);
    if (job != null && known != null && known.run().equals(run)) {
      for (Node node : nodes) {
        if (passIsComing && isKilledOnBatchHost(job, known, node)) {
          context
              .timers()
              .atEndOfSecond(Actor.node(node.name()), () -> clearLate(job, known, node));
        } else {
          stopAwaiting(known, node);
        }
      }
      finishIfClear(job, known);
    }
  }

  /** A failed Epilog puts the blame for an EXPEDITING job's failure on its node. */
  public void epilogFailed(JobRun run, Node node) {
    Job job = context.jobs().find(run.jobId()).orElse(null);
    if (job != null
        && job.status().completing()
        && ExpeditedRequeue.hasOnlyItselfToBlame(job.status())) {
      JobStatus next = job.status().toBuilder().failedNode(node.name()).build();
      context.jobs().change(job, next, JobCause.EPILOG_FAILED, node.name());
    }
  }

  private void clearLate(Job job, Leaving run, Node node) {
    if (run.equals(leaving.get(job))) {
      stopAwaiting(run, node);
      finishIfClear(job, run);
    }
  }

  /**
   * A script takes a moment to die. Of jobs that are killed together the first to go wakes the
   * scheduler, which finds the others still on their batch hosts (scenario
   * preemptor-starts-before-victims-batch-host-is-clear).
   */
  private static boolean isKilledOnBatchHost(Job job, Leaving run, Node node) {
    return run.cause() != ControllerMessage.Terminate.Cause.FINISHED
        && job.request().isBatch()
        && job.allocation().shares().get(0).node().equals(node.name());
  }

  /** Stops waiting for {@code node}, except for the runs that it says it still has. */
  public void writeOff(Node node, List<JobRun> stillThere) {
    if (node.isCompleting()) {
      for (Leaving run : List.copyOf(leaving.values())) {
        if (!stillThere.contains(run.run())) {
          nodesCleared(run.run(), List.of(node));
        }
      }
    }
  }

  private void stopAwaiting(Leaving run, Node node) {
    if (run.nodes().get(node.index())) {
      run.nodes().clear(node.index());
      if (run.keepsNodes()) {
        run.kept().add(node);
      } else {
        context.nodes().countCompleting(node, -1);
        context.passes().somethingChanged(); // The node is free, also if the job still has others.
      }
    }
  }

  private void finishIfClear(Job job, Leaving run) {
    if (!run.nodes().isEmpty()) {
      return;
    }
    finish(job);
    if (hasEpilog
        || run.keepsNodes()
        || run.cause() != ControllerMessage.Terminate.Cause.FINISHED) {
      context.passes().runAtOnce();
      if (!passIsComing) {
        passIsComing = true;
        context.timers().atEndOfSecond(Actor.SCHEDULER, () -> passIsComing = false);
      }
    } else {
      context.passes().request();
    }
  }

  /** The job is now COMPLETING only for as long as its nodes are. */
  void controllerEpilogEnded(Job job) {
    finishIfClear(job, requireNonNull(leaving.get(job)));
  }

  private void finish(Job job) {
    if (job.status().awaitedScript() != null) {
      return;
    }
    for (Node node : requireNonNull(leaving.remove(job)).kept()) {
      context.nodes().countCompleting(node, -1);
    }
    JobStatusBuilder clear = job.status().toBuilder().completing(false);
    boolean isHeld = ExpeditedRequeue.hasOnlyItselfToBlame(job.status());
    if (isHeld) {
      clear.hold(Hold.USER).heldState(JobState.REQUEUE_HOLD);
    }
    JobStatus next = (job.status().isPending() ? backInQueue(clear) : clear).build();
    context.jobs().change(job, next, JobCause.CLEANED_UP);
    if (isHeld) {
      context.jobs().setObstacle(job, ExpeditedRequeue.NO_NODE_TO_BLAME);
    } else if (next.isPending() && next.hold() == Hold.NONE && !ExpeditedRequeue.isAskedBy(job)) {
      context.jobs().setObstacle(job, Requeuer.DELAY);
    }
  }

  /** A requeued job counts as newly submitted, and waits until its old credential has expired. */
  JobStatusBuilder backInQueue(JobStatusBuilder status) {
    long earliest =
        ExpeditedRequeue.isAskedBy(status.request())
            ? Clock.UNSET
            : context.now() + requeueDelay + 1;
    return status
        .allocation(null)
        .failedNode(null)
        .submitTime(context.now())
        .beginTime(Math.max(status.beginTime(), earliest))
        .eligibleTime(Clock.UNSET)
        .startTime(Clock.UNSET)
        .endTime(Clock.UNSET)
        .preemptTime(Clock.UNSET)
        .resizeTime(Clock.UNSET)
        .suspensions(null);
  }
}
