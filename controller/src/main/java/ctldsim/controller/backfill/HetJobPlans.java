package ctldsim.controller.backfill;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.kernel.Clock;
import ctldsim.controller.job.Job;
import ctldsim.controller.queue.QueueEntry;
import ctldsim.controller.sched.Proposal;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.Allocation;
import ctldsim.protocol.job.Hold;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.Obstacle;
import ctldsim.protocol.job.PendingReason;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The heterogeneous jobs of one pass. Each component is planned like a job, but for no earlier than
 * those that came before it in the queue. If all are planned for now they start together.
 */
final class HetJobPlans {
  /**
   * Where in the queue a component was given its earliest start.
   *
   * @param start {@code Clock.NEVER} if none was found
   * @param nextPlan when another job's plan needs its nodes
   */
  private record Chance(QueueEntry entry, long start, long nextPlan) {}

  private final BackfillPass.Parts parts;
  private final Context context;
  private final Planner planner;
  private final boolean startsAtOnce;

  /** By leader, and for each by component in the order of their first appearance. */
  private final Map<Job, Map<Job, Chance>> chances = new LinkedHashMap<>();

  HetJobPlans(BackfillPass.Parts parts, Planner planner) {
    this.parts = parts;
    this.context = parts.context();
    this.planner = planner;
    this.startsAtOnce = context.conf().has(ConfWord.BF_HETJOB_IMMEDIATE);
  }

  /** Notes a component that the pass skips, which keeps those behind it from being planned. */
  void skip(QueueEntry entry) {
    note(new Chance(entry, Clock.NEVER, Clock.NEVER));
    parts
        .policies()
        .limitOn(entry)
        .filter(limit -> limit.reason().equals(PendingReason.LICENSES))
        .ifPresent(limit -> context.jobs().setObstacle(entry.job(), limit));
  }

  void plan(QueueEntry entry) {
    long notBefore = context.now();
    for (Chance other : chancesOf(entry.job()).values()) {
      if (!other.entry().job().equals(entry.job())) {
        notBefore = Math.max(notBefore, other.start());
      }
    }
    Planner.PlannedStart slot = planner.planOnly(entry, notBefore);
    note(new Chance(entry, slot.start(), slot.nextPlan()));
  }

  private void note(Chance chance) {
    Job job = chance.entry().job();
    chancesOf(job).merge(job, chance, (old, next) -> next.start() < old.start() ? next : old);
  }

  private Map<Job, Chance> chancesOf(Job component) {
    return chances.computeIfAbsent(component.leader(), leader -> new LinkedHashMap<>());
  }

  /** With {@code bf_hetjob_immediate}, starts the job if it can. Returns how many jobs started. */
  int startEarly(Job component) {
    Collection<Chance> own = chancesOf(component).values();
    if (!startsAtOnce || !couldStartNow(own)) {
      return 0;
    }
    chances.remove(component.leader());
    return settle(own);
  }

  /** At the end of the pass, starts what can start, until {@code most} jobs have. */
  void startOrExplain(long most) {
    long started = 0;
    for (Map<Job, Chance> own : chances.values()) {
      if (started < most) {
        started += settle(own.values());
      }
    }
  }

  private boolean couldStartNow(Collection<Chance> own) {
    return own.size() == own.iterator().next().entry().job().components().size()
        && own.stream()
            .allMatch(
                chance ->
                    chance.start() == context.now() && parts.queue().contains(chance.entry()));
  }

  private int settle(Collection<Chance> own) {
    Map<Job, Proposal> proposals = couldStartNow(own) ? propose(own) : ImmutableMap.of();
    if (!proposals.isEmpty()
        && proposals.values().stream().allMatch(Proposal.Start.class::isInstance)) {
      proposals.values().forEach(planner::commit);
      if (startsAtOnce) {
        restoreLimit((Proposal.Start) requireNonNull(Iterables.getLast(proposals.values())));
      }
      return own.size();
    }
    for (Chance chance : own) {
      Job job = chance.entry().job();
      Proposal proposal = proposals.get(job);
      Optional<Obstacle> obstacle =
          proposal == null || proposal instanceof Proposal.Start
              ? Optional.empty()
              : planner.commit(proposal);
      if (job.status().isPending() && parts.policies().limitOn(chance.entry()).isEmpty()) {
        tell(job, obstacle.orElseGet(() -> waitingFor(own)));
      }
    }
    return 0;
  }

  /** Only the limit, and not the end (scenario hetjob-immediate-hides-the-cut-limit). */
  private void restoreLimit(Proposal.Start start) {
    if (start.timeLimit() != start.fullTimeLimit()) {
      JobStatus next =
          start.job().status().toBuilder()
              .timeLimit(OptionalLong.of(start.fullTimeLimit()))
              .build();
      context.jobs().change(start.job(), next, JobCause.COMPONENT_LIMIT_RESTORED);
    }
  }

  /** Each component gets nodes that none before it has, and limits count those as running. */
  private Map<Job, Proposal> propose(Collection<Chance> own) {
    Map<Job, Proposal> proposals = new LinkedHashMap<>();
    List<JobStatus> assumed = new ArrayList<>();
    BitSet open = context.nodes().available();
    for (Chance chance : own) {
      Proposal proposal =
          parts
              .policies()
              .accounting()
              .assumingRunning(
                  assumed,
                  () -> parts.placer().propose(chance.entry(), open, Allocation.Source.BACKFILL));
      if (proposal instanceof Proposal.Start start) {
        proposal = withTimeMin(start, chance, own);
        open.andNot(context.nodes().setOf(start.allocation().nodes()));
        assumed.add(
            chance
                .entry()
                .inQos()
                .status()
                .runningOn(start.allocation(), context.now(), start.timeLimit()));
      }
      proposals.put(chance.entry().job(), proposal);
    }
    return proposals;
  }

  /**
   * A component's own plan stands in the way of more than its {@code --time-min} (scenario
   * time-min-is-all-that-components-get). Under {@code bf_hetjob_immediate} the last one starts
   * before its plan is entered, and may last until another needs its nodes.
   */
  private Proposal.Start withTimeMin(Proposal.Start start, Chance chance, Collection<Chance> own) {
    long least = start.job().request().timeMin().orElse(start.timeLimit());
    long most = 0;
    if (startsAtOnce && chance.equals(Iterables.getLast(own))) {
      most = (chance.nextPlan() - context.now()) / 60 * 60;
      for (Chance each : own) {
        most = Math.min(most, each.entry().job().request().timeLimit().orElse(most));
      }
    }
    long limit = Math.min(start.timeLimit(), Math.max(least, most));
    return new Proposal.Start(
        start.job(),
        start.allocation(),
        limit,
        start.fullTimeLimit(),
        start.use(),
        start.qosChoice());
  }

  /** A reason that its submission gave stays, such as that a required node is down. */
  private void tell(Job job, Obstacle obstacle) {
    if (job.status().hold() == Hold.NONE && !job.obstacle().reason().meansNodesNotAvailable()) {
      context.jobs().setObstacle(job, obstacle);
    }
  }

  private Obstacle waitingFor(Collection<Chance> own) {
    Chance last = Collections.max(own, Comparator.comparingLong(Chance::start));
    Set<Job> tried = own.stream().map(chance -> chance.entry().job()).collect(Collectors.toSet());
    Optional<Job> untried =
        last.entry().job().components().stream().filter(job -> !tried.contains(job)).findFirst();
    String name = requireNonNull(untried.orElse(last.entry().job()).status().het()).text();
    String cause =
        untried.isPresent()
            ? name + " was not in the queue, or not among the jobs that backfill tried"
            : last.start() == context.now()
                ? "another component cannot start yet"
                : name + " cannot have its nodes yet";
    return new Obstacle(
        PendingReason.RESOURCES, () -> "all components must start at once, and " + cause);
  }
}
