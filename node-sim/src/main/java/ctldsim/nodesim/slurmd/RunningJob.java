package ctldsim.nodesim.slurmd;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import ctldsim.common.kernel.Phase;
import ctldsim.common.kernel.Scheduled;
import ctldsim.common.message.BatchLaunch;
import ctldsim.common.message.ControllerMessage;
import ctldsim.common.message.JobRun;
import ctldsim.common.message.NodeMessage;
import ctldsim.common.message.NodeShare;
import ctldsim.common.process.ExitStatus;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One run of a job on all of its nodes, whose reports it merges into few messages to the
 * controller.
 */
final class RunningJob {
  final MachineEnvironment world;
  final Scripts scripts;
  final ControllerMessage.Launch launch;
  final JobRun run;
  final List<JobShare> shares;
  final List<RunningStep> steps = new ArrayList<>();

  /** The shares of nodes that had no slurmd at the launch; a step may still come for them. */
  final List<NodeShare> undelivered = new ArrayList<>();

  private final Runnable onGone;
  private @Nullable Batch batch;
  private @Nullable JobSuspension suspension;

  /** The shares whose Prolog runs at the launch. */
  private List<JobShare> awaited = List.of();

  private int departed;
  private boolean launched;
  private ImmutableList.@Nullable Builder<NodeMessage.Receipt> receipts;
  private @Nullable Scheduled killWait;

  RunningJob(
      MachineEnvironment world, Scripts scripts, ControllerMessage.Launch launch, Runnable onGone) {
    this.world = world;
    this.scripts = scripts;
    this.launch = launch;
    this.run = launch.run();
    this.shares = new ArrayList<>(launch.shares().size());
    this.onGone = onGone;
  }

  /**
   * Starts the Prologs, and the batch script after that of its own node. Without {@code
   * PrologFlags=Alloc}, any other node runs its Prolog only when a step comes.
   */
  void start() {
    if (shares.get(0).site.runsPrologAtAllocation) {
      awaited = List.copyOf(shares);
    } else if (launch.batch() != null) {
      awaited = List.of(shares.get(0));
    }
    for (JobShare share : awaited) {
      if (share.awaitsProlog()) {
        share.afterProlog(this::proceed);
      }
    }
    proceed();
  }

  private void proceed() {
    if (!launched && !Iterables.any(awaited, JobShare::awaitsProlog)) {
      launched = true;
      reportLaunch();
    }
    BatchLaunch work = launch.batch();
    JobShare first = shares.get(0);
    boolean isDue = launched || (!first.site.defersBatch && !first.awaitsProlog());
    if (work != null
        && batch == null
        && isDue
        && first.acceptsWork()
        && first.slurmd.node.equals(launch.shares().get(0).node())) {
      batch = Batch.start(first, work);
    }
  }

  /** Says that the Prologs have ended, unless some still run. A failure has been told already. */
  void reportLaunch() {
    if (!launched) {
      return;
    }
    ImmutableList.Builder<NodeMessage.Receipt> answers =
        ImmutableList.builderWithExpectedSize(shares.size());
    for (JobShare share : shares) {
      if (!share.isGone() && !share.prologFailed()) {
        answers.add(share.slurmd.success);
      }
    }
    world.send(new NodeMessage.Launched(run, answers.build()));
  }

  /**
   * The share at {@code place}, if that is still on {@code node} and its slurmd answers. An order
   * mostly names all of a job's nodes, so this spares a search for each.
   */
  @Nullable JobShare answeringShareAt(int place, String node) {
    JobShare share = place < shares.size() ? shares.get(place) : null;
    return share != null
            && !share.isGone()
            && share.slurmd.answers()
            && share.slurmd.node.equals(node)
        ? share
        : null;
  }

  /** Kills what runs on {@code doomed}: SIGTERM now, and SIGKILL after KillWait. */
  void terminate(List<JobShare> doomed, ControllerMessage.Terminate.Cause cause) {
    if (receipts == null) {
      receipts = ImmutableList.builderWithExpectedSize(doomed.size());
    }
    for (JobShare share : doomed) {
      share.beginTermination();
    }
    boolean hasGrace =
        cause != ControllerMessage.Terminate.Cause.ORPHANED
            && cause != ControllerMessage.Terminate.Cause.SHRUNK;
    if (hasGrace && suspension != null) {
      suspension.end();
    }
    kill(cause, hasGrace ? ExitStatus.SIGTERM : ExitStatus.SIGKILL);
    for (JobShare share : doomed) {
      share.leaveIfIdle();
    }
    if (hasGrace && departed < shares.size() && (killWait == null || !killWait.isPending())) {
      killWait =
          world.loop().after(doomed.get(0).site.killWait, () -> kill(cause, ExitStatus.SIGKILL));
    }
    sendReceipts();
  }

  private void kill(ControllerMessage.Terminate.Cause cause, int signal) {
    if (!steps.isEmpty()) {
      ImmutableList.copyOf(steps).forEach(step -> step.terminate(cause, signal));
    }
    if (batch != null) {
      batch.terminate(cause, signal);
    }
  }

  void signal(ControllerMessage.Signal message, Predicate<JobShare> reached) {
    ControllerMessage.Signal.Target target = message.target();
    for (RunningStep step : ImmutableList.copyOf(steps)) {
      if (target == ControllerMessage.Signal.Target.ONE_STEP
          ? step.id().equals(OptionalInt.of(message.stepId()))
          : target != ControllerMessage.Signal.Target.BATCH_SHELL) {
        step.signal(message.signal(), reached, /* children= */ true);
      }
    }
    boolean everything = target == ControllerMessage.Signal.Target.EVERYTHING;
    if (batch != null
        && reached.test(shares.get(0))
        && (everything || target == ControllerMessage.Signal.Target.BATCH_SHELL)) {
      batch.signal(message.signal(), everything);
    }
  }

  void tellUser(String text) {
    if (batch instanceof BatchStep script && shares.get(0).slurmd.answers()) {
      script.tellUser(text);
    }
  }

  void signalEverything(int signal) {
    signal(
        new ControllerMessage.Signal(
            run, ImmutableList.of(), ControllerMessage.Signal.Target.EVERYTHING, 0, signal),
        anywhere -> true);
  }

  JobSuspension suspension() {
    if (suspension == null) {
      suspension = new JobSuspension(this);
    }
    return suspension;
  }

  /** Whether the controller may have given its CPUs to another job. */
  boolean wasEverSuspended() {
    return suspension != null;
  }

  void workStarted() {
    if (suspension != null) {
      suspension.coverNewWork();
    }
  }

  /**
   * When a step cannot be interpreted, the batch script that waits for it falls back on its runtime
   * too.
   */
  void fallBackOnRuntime() {
    if (batch != null) {
      batch.fallBackOnRuntime();
    }
  }

  void lose(JobShare share) {
    if (batch != null && share == shares.get(0)) {
      batch.lose();
    }
    ImmutableList.copyOf(steps).forEach(step -> step.lose(share));
  }

  /**
   * The job has left a node. There is no {@code receipt} if the machine has vanished, or reports in
   * another way.
   */
  void shareLeft(NodeMessage.@Nullable Receipt receipt) {
    if (receipt != null) {
      if (receipts == null) {
        receipts = ImmutableList.builder();
        world.loop().at(world.loop().now(), Phase.SETTLE, this::sendReceipts);
      }
      receipts.add(receipt);
    }
    if (++departed == shares.size()) {
      if (killWait != null) {
        killWait.cancel();
      }
      onGone.run();
    }
  }

  private void sendReceipts() {
    List<NodeMessage.Receipt> gathered = receipts == null ? List.of() : receipts.build();
    receipts = null;
    if (!gathered.isEmpty()) {
      world.send(new NodeMessage.JobGone(run, ImmutableList.copyOf(gathered)));
    }
  }
}
