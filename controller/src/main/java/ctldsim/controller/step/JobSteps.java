package ctldsim.controller.step;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.ImmutableIntArray;
import ctldsim.common.gres.GresSpec;
import ctldsim.common.gres.Holding;
import ctldsim.common.message.NodeShare;
import ctldsim.common.process.ExitStatus;
import ctldsim.controller.job.Job;
import ctldsim.protocol.Tres;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.job.TaskDistribution;
import ctldsim.protocol.step.Step;
import ctldsim.protocol.step.StepEnded;
import ctldsim.protocol.step.StepRequest;
import ctldsim.protocol.step.StepShare;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The steps of one run of a job, and the sruns that wait for their turn. */
final class JobSteps {
  private record Key(int id, int component) {
    static Key of(Step step) {
      return new Key(step.id(), step.component());
    }
  }

  private final Map<Key, Step> live = new LinkedHashMap<>();
  private final Map<Key, Steps.Kill> kills = new LinkedHashMap<>();
  private final Map<Long, Long> waitingSince = new LinkedHashMap<>();
  private int nextId;
  private int nextNode;

  JobSteps() {}

  JobSteps(Steps.Saved saved) {
    saved.steps().forEach(this::add);
    nextId = saved.nextId();
  }

  Collection<Step> live() {
    return live.values();
  }

  Optional<Step> find(int id, int component) {
    return Optional.ofNullable(live.get(new Key(id, component)));
  }

  int nextId() {
    return nextId;
  }

  int takeId() {
    return nextId++;
  }

  int nextNode() {
    return nextNode;
  }

  void add(Step step) {
    live.put(Key.of(step), step);
  }

  Step lease(int id, Job job, StepRequest request, StepPlacement.Layout layout, long now) {
    Step step = make(id, job, request, layout.distribution(), layout.shares(), now);
    nextNode = layout.nextNode();
    add(step);
    return step;
  }

  /** Adds the batch or the extern step, which sees all that the job has on {@code nodes}. */
  Step addHost(int id, String name, Job job, List<NodeShare> nodes, long now) {
    ImmutableList.Builder<StepShare> shares = ImmutableList.builder();
    int rank = 0;
    for (NodeShare on : nodes) {
      shares.add(
          new StepShare(
              on.node(), ImmutableIntArray.of(rank++), on.cpus(), on.memory(), on.gres()));
    }
    StepRequest request = StepRequest.builder(job.status(), name).build();
    Step step = make(id, job, request, TaskDistribution.BLOCK, shares.build(), now);
    add(step);
    return step;
  }

  private static Step make(
      int id,
      Job job,
      StepRequest request,
      TaskDistribution distribution,
      ImmutableList<StepShare> shares,
      long now) {
    long cpus = 0;
    long memory = 0;
    Map<String, Long> gres = new LinkedHashMap<>();
    for (StepShare share : shares) {
      cpus += share.cpus();
      memory += share.memory();
      for (Holding held : share.gres()) {
        gres.merge("gres/" + held.name(), held.count(), Long::sum);
        if (held.type() != null) {
          gres.merge("gres/" + GresSpec.label(held.name(), held.type()), held.count(), Long::sum);
        }
      }
    }
    gres.keySet().retainAll(job.allocation().tres().others().keySet());
    Tres tres = new Tres(cpus, memory, shares.size(), 0, ImmutableMap.copyOf(gres));
    return new Step(
        id,
        request,
        job.allocation().partition(),
        now,
        job.status().suspendedBy(now),
        distribution,
        shares,
        tres);
  }

  /** Remembers the first reason for which a step was killed. */
  void markKilled(Step step, Steps.Kill kill) {
    kills.putIfAbsent(Key.of(step), kill);
  }

  boolean isKilled(Step step) {
    return kills.containsKey(Key.of(step));
  }

  StepEnded end(Step step, ExitStatus status) {
    live.remove(Key.of(step));
    Steps.Kill kill = kills.remove(Key.of(step));
    if (kill != null) {
      return new StepEnded(step, kill.state(), status, kill.by());
    }
    if (status.isOutOfMemory()) {
      return new StepEnded(step, JobState.OUT_OF_MEMORY, status, null);
    }
    JobState failure = status.signal() != 0 ? JobState.CANCELLED : JobState.FAILED;
    return new StepEnded(step, status.isSuccess() ? JobState.COMPLETED : failure, status, null);
  }

  void enqueue(long srun, long now) {
    waitingSince.put(srun, now);
  }

  void withdraw(long srun) {
    waitingSince.remove(srun);
  }

  /** Takes the first {@code count} waiting sruns, and all that have waited since {@code old}. */
  List<Long> wake(long count, long old) {
    List<Long> woken = new ArrayList<>();
    for (Map.Entry<Long, Long> waiter : waitingSince.entrySet()) {
      if (woken.size() >= count && waiter.getValue() > old) {
        break;
      }
      woken.add(waiter.getKey());
    }
    woken.forEach(waitingSince::remove);
    return woken;
  }
}
