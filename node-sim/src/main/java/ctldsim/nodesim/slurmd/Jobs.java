package ctldsim.nodesim.slurmd;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.journal.Actor;
import ctldsim.common.message.ControllerMessage;
import ctldsim.common.message.JobRun;
import ctldsim.common.message.NodeMessage;
import ctldsim.common.message.NodeShare;
import ctldsim.common.process.RunningProcess;
import ctldsim.common.step.StepLaunch;
import ctldsim.common.step.StepListener;
import ctldsim.nodesim.event.StaleLaunchRejected;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The runs of jobs on all nodes. It handles the controller's messages about them. */
public final class Jobs {
  private final MachineEnvironment world;
  private final Scripts scripts;
  private final Slurmds slurmds;

  /** By job id, oldest first: a run may still be dying when the next begins. */
  private final Map<Long, List<RunningJob>> runs = new HashMap<>();

  public Jobs(MachineEnvironment world, Scripts scripts, Slurmds slurmds) {
    this.world = world;
    this.scripts = scripts;
    this.slurmds = slurmds;
  }

  public void launch(ControllerMessage.Launch message) {
    JobRun run = message.run();
    RunningJob latest = latest(run.jobId());
    if (latest != null && latest.run.restarts() == run.restarts()) {
      latest.reportLaunch();
      return;
    }
    if (latest != null && latest.run.restarts() > run.restarts()) {
      String node = message.shares().get(0).node();
      world.journal().record(Actor.node(node), new StaleLaunchRejected(node, run));
      return;
    }
    RunningJob job = new RunningJob(world, scripts, message, () -> forget(run));
    add(job);
    for (NodeShare share : message.shares()) {
      Slurmd slurmd = slurmds.answering(share.node());
      if (slurmd == null) {
        job.undelivered.add(share);
      } else {
        evict(latest, slurmd);
        job.shares.add(new JobShare(job, slurmd, share));
      }
    }
    bounce(Lists.transform(job.undelivered, NodeShare::node));
    if (job.shares.isEmpty()) {
      forget(run);
    } else {
      job.start();
    }
  }

  /** Takes over a run that began before the simulation, and is perhaps {@code leaving} already. */
  public void adopt(ControllerMessage.Launch launch, OptionalLong leaving) {
    RunningJob job = new RunningJob(world, scripts, launch, () -> forget(launch.run()));
    for (NodeShare share : launch.shares()) {
      Slurmd slurmd = slurmds.answering(share.node());
      if (slurmd != null) {
        JobShare adopted = new JobShare(job, slurmd, share);
        job.shares.add(adopted);
        adopted.skipProlog();
        leaving.ifPresent(adopted::leaveAfter);
      }
    }
    if (!job.shares.isEmpty()) {
      add(job);
      job.start();
    }
  }

  /** Launching a requeued job ends its earlier run on any node that missed the order to end it. */
  private static void evict(@Nullable RunningJob earlier, Slurmd slurmd) {
    JobShare stale = earlier == null ? null : slurmd.shareOf(earlier);
    if (stale != null && !stale.isTerminating()) {
      stale.job.terminate(List.of(stale), ControllerMessage.Terminate.Cause.ORPHANED);
    }
  }

  public void terminate(ControllerMessage.Terminate message) {
    RunningJob job = find(message.run());
    List<JobShare> doomed = new ArrayList<>(message.nodes().size());
    List<NodeMessage.Receipt> clear = new ArrayList<>();
    List<NodeMessage.Receipt> answers = new ArrayList<>(message.nodes().size());
    List<String> silent = new ArrayList<>();
    for (int place = 0; place < message.nodes().size(); place++) {
      String node = message.nodes().get(place);
      JobShare share = job == null ? null : job.answeringShareAt(place, node);
      Slurmd slurmd = share != null ? share.slurmd : slurmds.answering(node);
      if (slurmd == null) {
        silent.add(node);
        continue;
      }
      answers.add(slurmd.success);
      share = share == null && job != null ? slurmd.shareOf(job) : share;
      if (share == null) {
        clear.add(slurmd.success);
      } else if (!share.isTerminating()) {
        doomed.add(share);
      }
    }
    bounce(silent);
    long delay = silent.isEmpty() ? 0 : delayOfAnswers(message);
    for (JobShare share : delay == 0 ? List.<JobShare>of() : doomed) {
      if (share.hasNothingToEnd()) {
        share.reportInAnswer();
        clear.add(share.slurmd.success);
      }
    }
    if (job != null) {
      job.undelivered.removeIf(share -> message.nodes().contains(share.node()));
      if (!doomed.isEmpty()) {
        job.terminate(doomed, message.cause());
      }
    }
    if (!clear.isEmpty()) {
      sendAfter(delay, new NodeMessage.JobGone(message.run(), ImmutableList.copyOf(clear)));
    }
    // An answer is news only from a node that was just set DOWN, which it may return to service
    // (scenario down-is-undone-at-once-when-jobs-are-killed).
    if (message.failedNode() != null && !answers.isEmpty()) {
      sendAfter(delay, new NodeMessage.Pong(ImmutableList.copyOf(answers)));
    }
  }

  /**
   * The controller reads the answers to an order only once it has given up on the silent nodes
   * (scenario job-completes-slowly-beside-lost-node). After a time limit or a preemption, each node
   * reports in a message of its own.
   */
  private long delayOfAnswers(ControllerMessage.Terminate message) {
    return switch (message.cause()) {
      case TIME_LIMIT, PREEMPTED -> 0;
      default -> world.config().get().slurm().seconds(ConfKey.MESSAGE_TIMEOUT);
    };
  }

  private void sendAfter(long delay, NodeMessage message) {
    if (delay == 0) {
      world.send(message);
    } else {
      world.loop().after(delay, () -> world.send(message));
    }
  }

  public void signal(ControllerMessage.Signal message) {
    bounce(message.nodes().stream().filter(node -> slurmds.answering(node) == null).toList());
    RunningJob job = find(message.run());
    if (job != null) {
      Set<String> nodes = ImmutableSet.copyOf(message.nodes());
      job.signal(message, share -> share.slurmd.answers() && nodes.contains(share.slurmd.node));
    }
  }

  /** Slurm repeats this order until a node has it, so it is not lost on one that is silent. */
  public void suspend(ControllerMessage.Suspend message) {
    RunningJob job = find(message.run());
    if (job != null && message.stops()) {
      job.suspension().begin();
    } else if (job != null) {
      job.suspension().end();
    }
  }

  public void tellUser(ControllerMessage.TellUser message) {
    RunningJob job = find(message.run());
    if (job != null) {
      job.tellUser(message.text());
    }
  }

  public RunningProcess launchStep(StepLaunch launch, StepListener listener) {
    StepStarter starter = new StepStarter(world, launch, listener);
    world.loop().post(() -> starter.start(find(launch.run()), slurmds));
    return starter;
  }

  /** {@code dmem.max} of a job or of one of its steps, by region. */
  public Map<String, Long> memoryLimits(long jobId, OptionalInt stepId) {
    Map<String, Long> limits = new LinkedHashMap<>();
    RunningJob job = latest(jobId);
    if (job != null && stepId.isEmpty()) {
      job.shares.stream()
          .filter(share -> !share.isGone())
          .forEach(share -> share.memory().bytesByRegion().forEach(limits::putIfAbsent));
    } else if (job != null) {
      job.steps.stream()
          .filter(step -> step.id().equals(stepId))
          .forEach(step -> limits.putAll(step.memoryLimits()));
    }
    return limits;
  }

  public boolean isEmpty() {
    return runs.isEmpty();
  }

  /** Tells the controller that a message did not reach {@code nodes}, if there are any. */
  public void bounce(List<String> nodes) {
    if (!nodes.isEmpty()) {
      world.send(new NodeMessage.Unreachable(ImmutableList.copyOf(nodes)));
    }
  }

  private void add(RunningJob job) {
    runs.computeIfAbsent(job.run.jobId(), id -> new ArrayList<>(1)).add(job);
  }

  private @Nullable RunningJob latest(long jobId) {
    List<RunningJob> known = runs.get(jobId);
    return known == null ? null : known.get(known.size() - 1);
  }

  private @Nullable RunningJob find(JobRun run) {
    for (RunningJob job : runs.getOrDefault(run.jobId(), List.of())) {
      if (job.run.restarts() == run.restarts()) {
        return job;
      }
    }
    return null;
  }

  private void forget(JobRun run) {
    List<RunningJob> known = requireNonNull(runs.get(run.jobId()));
    known.remove(requireNonNull(find(run)));
    if (known.isEmpty()) {
      runs.remove(run.jobId());
    }
  }
}
