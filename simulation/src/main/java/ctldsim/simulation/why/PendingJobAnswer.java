package ctldsim.simulation.why;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import ctldsim.commands.show.ArrayText;
import ctldsim.commands.show.JobText;
import ctldsim.commands.show.JobTimes;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.format.Amounts;
import ctldsim.common.format.Durations;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.gres.Holding;
import ctldsim.common.hostlist.HostList;
import ctldsim.controller.Controller;
import ctldsim.controller.backfill.BackfillSettings;
import ctldsim.controller.job.Job;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeSets;
import ctldsim.controller.queue.JobQueue;
import ctldsim.controller.queue.QueueEntry;
import ctldsim.controller.select.Demand;
import ctldsim.controller.state.Context;
import ctldsim.protocol.Tres;
import ctldsim.protocol.job.Hold;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.PendingReason;
import ctldsim.protocol.job.Plan;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What blocks a pending job, who is ahead of it, and when it is planned to start. */
final class PendingJobAnswer {
  private static final int MOST_HOLDERS = 5;

  private final Controller controller;
  private final Context context;
  private final Job job;
  private final List<String> sentences = new ArrayList<>();

  PendingJobAnswer(Controller controller, Job job) {
    this.controller = controller;
    this.context = controller.context();
    this.job = job;
  }

  List<String> sentences() {
    sentences.add(Phrases.because(job.obstacle()));
    PendingReason reason = job.obstacle().reason();
    List<QueueEntry> entries = controller.queue().entriesOf(job);
    if (reason.equals(PendingReason.NONE)) {
      sentences.add(
          "The main scheduler comes to a new job within batch_sched_delay, and to all jobs every sched_interval. Both are SchedulerParameters.");
    } else if (reason.equals(PendingReason.DEPENDENCY_NEVER_SATISFIED)) {
      sentences.add(
          "Without kill_invalid_depend in DependencyParameters it waits until somebody cancels or updates it.");
    }
    if (job.status().hold() != Hold.NONE) {
      sentences.add("No setting ends a hold. This does: scontrol release " + job.id());
    } else if (!entries.isEmpty()) {
      explainNodes(entries);
      explainPlace(entries.get(0));
      explainPlan();
    } else if (!reason.equals(PendingReason.NONE)) {
      sentences.add(
          "Until that changes it is not in the queue, so "
              + setting(ConfKey.SCHEDULER_TYPE)
              + " plans no start for it.");
    }
    return sentences;
  }

  private void explainNodes(List<QueueEntry> entries) {
    BitSet usable = new BitSet();
    for (QueueEntry entry : entries) {
      Demand demand = entry.demand();
      usable.or(
          demand.requiredNodes().cardinality() >= demand.minNodes()
              ? demand.requiredNodes()
              : demand.allowedNodes());
    }
    if (job.obstacle().reason().equals(PendingReason.RESOURCES)) {
      sentences.add(
          "It asks for "
              + request(entries.get(0).demand())
              + ". What jobs use up is set by "
              + setting(ConfKey.SELECT_TYPE_PARAMETERS)
              + ".");
      if (namesNoMemory(entries.get(0).demand())
          && usable.stream().anyMatch(index -> context.nodes().get(index).usage().memory() > 0)) {
        sentences.add(
            "It needs all the memory of a node, because neither it nor DefMemPerCPU or DefMemPerNode names an amount above 0.");
      }
      explainHolders(usable);
      explainRoom(usable);
    }
    BitSet out = NodeSets.without(usable, context.nodes().available());
    if (!out.isEmpty()) {
      Node first = context.nodes().get(out.nextSetBit(0));
      sentences.add(
          "Out of service: "
              + HostList.compress(context.nodes().namesOf(out))
              + ". See why node "
              + first.name()
              + ", which is "
              + context.nodes().shownStatus(first).text()
              + ".");
    }
  }

  private String request(Demand demand) {
    List<Holding> gres =
        job.request().resources().gres().stream()
            .<Holding>map(
                asked ->
                    new Holding.Count(asked.name(), asked.type(), demand.gres().leastInAll(asked)))
            .toList();
    Tres asked = job.status().requested();
    return Phrases.amounts(asked.cpus(), namesNoMemory(demand) ? 0 : asked.memory(), gres)
        + " on "
        + Phrases.count(demand.minNodes(), "node");
  }

  private static boolean namesNoMemory(Demand demand) {
    return demand.memory().mebibytes() == 0;
  }

  private void explainRoom(BitSet usable) {
    usable.stream()
        .mapToObj(context.nodes()::get)
        .filter(node -> !node.usage().isIdle() && node.freeCpus() > 0)
        .limit(MOST_HOLDERS)
        .forEach(
            node ->
                sentences.add(
                    node.name()
                        + " has "
                        + Phrases.count(node.freeCpus(), "CPU")
                        + " left"
                        + (node.usage().memory() == 0
                            ? ""
                            : ", and "
                                + Amounts.memory(node.usage().memory())
                                + " of its "
                                + Amounts.memory(node.shape().memory())
                                + " of memory taken")
                        + (node.shape().gres().isEmpty()
                            ? ""
                            : "; GresUsed=" + controller.holdingText().usedOn(node))
                        + "."));
  }

  private void explainHolders(BitSet usable) {
    List<JobStatus> holders =
        usable.stream()
            .mapToObj(context.nodes()::get)
            .flatMap(node -> node.jobs().stream())
            .distinct()
            .map(Job::status)
            .sorted(Comparator.comparingLong(JobStatus::endTime))
            .toList();
    for (JobStatus holder : Iterables.limit(holders, MOST_HOLDERS)) {
      sentences.add(
          "Job "
              + ArrayText.jobId(holder)
              + " holds "
              + Phrases.amounts(requireNonNull(holder.allocation()).shares())
              + " on "
              + JobText.nodeList(holder)
              + (JobTimes.limit(holder, context.partitions()) >= SlurmTime.INFINITE
                  ? ", with no time limit."
                  : ", and reaches its time limit "
                      + Phrases.moment(holder.endTime(), context.now())
                      + "."));
    }
    if (holders.size() > MOST_HOLDERS) {
      sentences.add(
          "Those nodes have " + Phrases.count(holders.size() - MOST_HOLDERS, "more job") + ".");
    }
  }

  private void explainPlace(QueueEntry own) {
    JobQueue queue = controller.queue();
    Map<Job, String> ahead = new LinkedHashMap<>();
    for (QueueEntry entry = queue.first();
        entry != null && !entry.equals(own);
        entry = queue.after(entry)) {
      if (!entry.job().equals(job) && entry.partition().overlaps(own.partition())) {
        ahead.putIfAbsent(
            entry.job(), Phrases.job(entry.job().status()) + " (" + rank(entry, own) + ")");
      }
    }
    sentences.add(
        (ahead.isEmpty()
                ? "No job is ahead of it for these nodes."
                : "Ahead of it: " + Phrases.list(List.copyOf(ahead.values())) + ".")
            + " It has priority "
            + job.priorityIn(own.partition().name())
            + ", by "
            + setting(ConfKey.PRIORITY_TYPE)
            + ".");
  }

  private static String rank(QueueEntry entry, QueueEntry own) {
    int tier = entry.partition().conf().priorityTier();
    long priority = entry.job().priorityIn(entry.partition().name());
    return (tier == own.partition().conf().priorityTier() ? "" : "PriorityTier=" + tier + ", ")
        + "priority "
        + priority
        + (priority == own.job().priorityIn(own.partition().name())
            ? ", submitted at " + Durations.clock(entry.job().status().submitTime())
            : "");
  }

  private void explainPlan() {
    BackfillSettings backfill = BackfillSettings.of(context.conf());
    Optional<Plan> plan = job.plan();
    if (plan.isPresent()) {
      List<String> nodes = plan.get().nodes();
      sentences.add(
          "Backfill plans its start "
              + Phrases.moment(JobTimes.start(job, context.now()), context.now())
              + (nodes.isEmpty() ? "" : " on " + HostList.compressSorted(nodes))
              + ", going by time limits.");
    } else if (backfill.enabled()) {
      sentences.add(
          "It has no planned start. Backfill plans every bf_interval="
              + backfill.interval()
              + " seconds, for at most bf_max_job_test="
              + backfill.maxJobsTested()
              + " jobs that could run.");
    } else {
      sentences.add(
          "It has no planned start, because backfill is off, by SchedulerType or bf_interval=-1.");
    }
  }

  private String setting(ConfKey key) {
    return Phrases.setting(context.conf(), key);
  }
}
