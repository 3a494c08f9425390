package ctldsim.commands.submit;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import ctldsim.commands.CommandRun;
import ctldsim.commands.submit.options.JobOption;
import ctldsim.commands.submit.options.JobOptions;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.kernel.Clock;
import ctldsim.common.kernel.Phase;
import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.Input;
import ctldsim.common.process.Output;
import ctldsim.common.process.RunningProcess;
import ctldsim.common.process.Signals;
import ctldsim.common.step.StepLaunch;
import ctldsim.common.step.StepListener;
import ctldsim.common.step.StepSignals;
import ctldsim.protocol.ClientMessage;
import ctldsim.protocol.step.CompleteStep;
import ctldsim.protocol.step.JobNotice;
import ctldsim.protocol.step.Step;
import ctldsim.protocol.step.StepShare;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** srun's side of a running step: it launches the tasks, reports their ends and sums them up. */
final class StepTasks implements StepListener {
  private static final ImmutableSet<Integer> ENDING_SIGNALS = ImmutableSet.of(1, 2, 3, 15);

  /** Slurm's number for a failed Prolog reads as this signal, and makes srun exit with 182. */
  private static final ExitStatus PROLOG_STATUS = ExitStatus.killedBy(54);

  private final CreatedStep created;
  private final StepGroup group;
  private final JobOptions options;
  private final CommandRun run;
  private final SlurmConf conf;
  private final Step step;
  private final TaskStreams streams;
  private final StepProgress progress;
  private final Map<String, Integer> runningByNode = new HashMap<>();
  private final Map<TaskEnd, BitSet> unreported = new LinkedHashMap<>();
  private final List<ExitStatus> statuses = new ArrayList<>();
  private final Set<String> lostNodes = new HashSet<>();
  private final Set<String> failedNodes = new HashSet<>();
  private RunningProcess process = signal -> {};
  private final BitSet running = new BitSet();
  private long lastCtrlC = Clock.UNSET;
  private boolean abortedByCtrlC;
  private boolean aborted;
  private boolean terminating;
  private boolean endedByCtrlC;
  private boolean over;

  StepTasks(CreatedStep created, StepGroup group) {
    this.created = created;
    this.group = group;
    this.step = created.step();
    this.options = created.part().options();
    this.run = options.run();
    this.conf = run.cluster().config().slurm();
    this.streams = new TaskStreams(created, group);
    this.progress = new StepProgress(options, step);
    running.set(0, step.tasks());
    step.shares().forEach(share -> runningByNode.put(share.node(), share.tasks().length()));
  }

  void launch(ImmutableMap<String, String> environment) {
    StepLaunch launch =
        new StepLaunch(
            step.request().run(),
            step.id(),
            run.user(),
            created.part().words(),
            environment,
            step.shares().stream().map(this::toLaunch).collect(toImmutableList()),
            created.firstNode(),
            created.part().resources().gpuBinding(),
            run.invocation().runtime());
    run.subscribe(step.jobId(), this::hear);
    streams.requireInput();
    progress.launching();
    // The nodes must first hear of a job that has only just started.
    run.post(() -> process = run.cluster().machines().launchStep(launch, this));
  }

  private StepLaunch.Share toLaunch(StepShare share) {
    return new StepLaunch.Share(
        share.node(),
        created.ranksOn(share),
        StepEnvironment.cpusOnNode(created.job(), share),
        share.memory(),
        share.gres());
  }

  @Override
  public Input stdin(int task, String node) {
    return streams.stdin(task, node);
  }

  @Override
  public Output stdout(int task, String node) {
    return streams.stdout(task, node);
  }

  @Override
  public Output stderr(int task, String node) {
    Output output = streams.stderr(task, node);
    // srun no longer listens to a node that has failed.
    return text -> {
      if (!failedNodes.contains(node)) {
        output.write(text);
      }
    };
  }

  @Override
  public void taskEnded(int rank, String node, ExitStatus status) {
    // In messages each part numbers its tasks from 0.
    int task = rank - created.firstTask();
    runningByNode.computeIfPresent(node, (name, count) -> count == 1 ? null : count - 1);
    running.clear(task);
    if (statuses.isEmpty()) {
      limitTheRest();
    }
    statuses.add(status);
    progress.taskEnded(task, node, status);
    // Whoever pressed Ctrl-C is not told of the tasks that it killed.
    if (!status.isSuccess() && !(endedByCtrlC && status.signal() != 0)) {
      noteFailure(task, node, status);
    }
    if (runningByNode.isEmpty()) {
      run.post(this::review);
    } else if (!status.isSuccess()) {
      // Tasks that fail in the same second are named together.
      run.cluster().loop().at(run.now(), Phase.SETTLE, () -> run.post(this::review));
    }
  }

  /** Of tasks that end for lack of memory, srun names only the first. */
  private void noteFailure(int task, String node, ExitStatus status) {
    if (!status.isOutOfMemory() || Collections.frequency(statuses, status) == 1) {
      unreported.computeIfAbsent(new TaskEnd(node, status), key -> new BitSet()).set(task);
    }
  }

  @Override
  public void killed() {
    if (!aborted && !run.hasEnded() && !runningByNode.isEmpty()) {
      aborted = true;
      options.inform(
          "Job step aborted: Waiting up to " + abortWait() + " seconds for job step to finish.");
    }
  }

  @Override
  public void launchFailed(String node, String error) {
    run.post(
        () -> {
          run.error(
              "Task launch for StepId=" + step.fullId() + " failed on node " + node + ": " + error);
          run.error("Application launch failed: " + error);
          process.signal(ExitStatus.SIGKILL);
          boolean byProlog = error.equals(StepListener.PROLOG_FAILED);
          if (byProlog) {
            options.inform("Job step aborted");
          }
          writeOff(node, byProlog ? PROLOG_STATUS : ExitStatus.of(1));
        });
  }

  /** srun cannot tell, and waits until the controller gives the node up. */
  @Override
  public void nodeLost(String node) {
    lostNodes.add(node);
  }

  private void hear(ClientMessage message) {
    if (message instanceof JobNotice.NodeFailed failure
        && runningByNode.containsKey(failure.node())) {
      run.error("Node failure on " + failure.node());
      failedNodes.add(failure.node());
      writeOff(failure.node(), ExitStatus.of(1));
    } else if (message instanceof JobNotice.Ended
        || (message instanceof JobNotice.StepKilled killed && killed.stepId() == step.id())) {
      run.after(abortWait(), this::stopWaitingForLostNodes);
    }
  }

  private void stopWaitingForLostNodes() {
    if (runningByNode.keySet().removeAll(lostNodes)) {
      run.error("Timed out waiting for job step to complete");
      statuses.add(ExitStatus.of(1));
      review();
    }
  }

  private long abortWait() {
    return conf.seconds(ConfKey.KILL_WAIT) + 2;
  }

  private void writeOff(String node, ExitStatus status) {
    runningByNode.remove(node);
    statuses.add(status);
    run.post(this::review);
  }

  void forward(int signal) {
    if (over) {
      return;
    }
    if (signal == Signals.INTERRUPT && options.has(JobOption.DISABLE_STATUS)) {
      options.inform("sending Ctrl-C to StepId=" + step.fullId());
      process.signal(signal);
    } else if (signal != Signals.INTERRUPT || abortsAtCtrlC()) {
      send(signal);
    }
  }

  /** A first Ctrl-C only lists the tasks (scenario srun-ctrl-c). */
  private boolean abortsAtCtrlC() {
    if (options.has(JobOption.QUIT_ON_INTERRUPT) || run.now() - lastCtrlC <= 1) {
      options.inform("sending Ctrl-C to StepId=" + step.fullId());
      endedByCtrlC = true;
      return true;
    }
    lastCtrlC = run.now();
    options.inform("interrupt (one more within 1 sec to abort)");
    options.inform("StepId=" + step.fullId() + " " + TaskEnd.named(running) + ": running");
    return false;
  }

  private void send(int signal) {
    abortedByCtrlC |= signal == Signals.INTERRUPT;
    boolean ends = ENDING_SIGNALS.contains(signal);
    if (ends) {
      options.inform("forcing job termination");
    }
    process.signal(ends ? ExitStatus.SIGKILL : signal);
  }

  /** {@code --wait} and WaitTime count from the end of the first task. */
  private void limitTheRest() {
    long limit =
        options.has(JobOption.WAIT_FOR_TASKS)
            ? options.count(JobOption.WAIT_FOR_TASKS)
            : conf.seconds(ConfKey.WAIT_TIME);
    if (limit > 0) {
      run.after(
          limit,
          () -> {
            options.inform("First task exited " + limit + "s ago");
            terminate(ExitStatus.SIGKILL);
          });
    }
  }

  void terminateForFailedTask() {
    if (!terminating && !aborted && !over) {
      terminate(StepSignals.TASK_FAILURE);
    }
  }

  private void terminate(int signal) {
    terminating = true;
    options.inform("Terminating StepId=" + step.fullId());
    process.signal(signal);
  }

  private void review() {
    progress.reportEnds();
    boolean failed = !unreported.isEmpty();
    if (!abortedByCtrlC) {
      unreported.forEach((failure, tasks) -> run.error(failure.describe(tasks)));
    }
    unreported.clear();
    boolean killsOnFailure =
        options.has(JobOption.KILL_ON_BAD_EXIT)
            ? options.isOn(JobOption.KILL_ON_BAD_EXIT)
            : conf.flag(ConfKey.KILL_ON_BAD_EXIT);
    if (failed && killsOnFailure) {
      group.terminateForFailedTask();
    }
    if (runningByNode.isEmpty() && !over) {
      ExitStatus outcome = Collections.max(statuses, StepGroup.SIGNALS_LAST);
      if (!aborted
          && (outcome.signal() == ExitStatus.SIGTERM || outcome.signal() == ExitStatus.SIGKILL)) {
        options.inform("Force Terminated StepId=" + step.fullId());
      }
      complete(Collections.max(statuses, ExitStatus.WORST_LAST));
      group.partEnded(outcome);
    }
  }

  void abandon() {
    if (!over) {
      process.signal(ExitStatus.SIGKILL);
      complete(ExitStatus.killedBy(ExitStatus.SIGKILL));
    }
  }

  private void complete(ExitStatus status) {
    over = true;
    Submitting.report(run, CompleteStep.of(step, status));
  }
}
