package ctldsim.simulation.why;

import com.google.common.collect.ImmutableList;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.format.Amounts;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.kernel.Clock;
import ctldsim.protocol.Tres;
import ctldsim.protocol.explain.ExplainJob;
import ctldsim.protocol.explain.JobExplanation;
import ctldsim.protocol.explain.JobExplanation.BackfillCycle;
import ctldsim.protocol.explain.JobExplanation.Needs;
import ctldsim.protocol.explain.JobExplanation.PartlyUsedNode;
import ctldsim.protocol.explain.JobExplanation.ReservationInTheWay;
import ctldsim.protocol.explain.JobExplanation.Sample;
import ctldsim.protocol.explain.JobExplanation.UsableNodes;
import ctldsim.protocol.explain.NodeShortage;
import ctldsim.protocol.job.Hold;
import ctldsim.protocol.job.JobView;
import ctldsim.protocol.job.PendingReason;
import ctldsim.protocol.node.ListNodes;
import ctldsim.protocol.node.NodeView;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What blocks a pending job, who is ahead of it, and when it is planned to start. */
final class PendingJobAnswer {
  private final WhySources sources;
  private final JobView job;
  private final List<String> sentences = new ArrayList<>();

  PendingJobAnswer(WhySources sources, JobView job) {
    this.sources = sources;
    this.job = job;
  }

  List<String> sentences() {
    sentences.add(Phrases.because(job.obstacle()));
    PendingReason reason = job.reason();
    if (reason.equals(PendingReason.NONE) && job.status().het() == null) {
      sentences.add(
          "The main scheduler comes to a new job within batch_sched_delay, and to all jobs every sched_interval. Both are SchedulerParameters.");
    } else if (reason.equals(PendingReason.DEPENDENCY_NEVER_SATISFIED)) {
      sentences.add(
          "Without kill_invalid_depend in DependencyParameters it waits until somebody cancels or updates it.");
    }
    Optional<JobExplanation> queued = sources.ask(new ExplainJob(job.id(), Phrases.MOST_LISTED));
    if (job.status().hold() != Hold.NONE) {
      sentences.add("No setting ends a hold. This does: scontrol release " + job.id());
    } else if (queued.isPresent()) {
      explainWait(queued.get());
    } else if (!reason.equals(PendingReason.NONE)) {
      sentences.add(
          "Until that changes it is not in the queue, so "
              + sources.setting(ConfKey.SCHEDULER_TYPE)
              + " plans no start for it.");
    }
    return sentences;
  }

  private void explainWait(JobExplanation queued) {
    if (job.request().reservation() != null) {
      sentences.add(
          queued.isConfined()
              ? "It may use only the nodes of its reservation " + job.request().reservation() + "."
              : "It may use its reservation "
                  + job.request().reservation()
                  + ", and any node that no other has.");
    }
    if (job.reason().equals(PendingReason.RESOURCES) || job.reason().code().comesFromTopology()) {
      explainNeeds(queued.needs(), queued.nodes());
      explainHolders(queued.nodes().holders());
      queued.nodes().partlyUsed().forEach(this::explainRoom);
    }
    explainOutages(queued.nodes().outOfService());
    queued.reservations().forEach(other -> explainReservation(other, queued.needs().length()));
    sentences.addAll(new QueueOrder(sources, queued.rank()).sentences(queued.ahead()));
    explainPlan(queued.backfill());
  }

  private void explainNeeds(Needs needs, UsableNodes nodes) {
    Tres asked = job.status().requested();
    sentences.add(
        "It asks for "
            + Phrases.amounts(asked.cpus(), needs.allMemory() ? 0 : asked.memory(), needs.gres())
            + " on "
            + Phrases.count(needs.nodes(), "node")
            + ". What jobs use up is set by "
            + sources.setting(ConfKey.SELECT_TYPE_PARAMETERS)
            + ".");
    if (needs.allMemory() && nodes.anyMemoryTaken()) {
      sentences.add(
          "It needs all the memory of a node, because neither it nor DefMemPerCPU or DefMemPerNode names an amount above 0.");
    }
  }

  private void explainHolders(Sample<JobView> holders) {
    for (JobView holder : holders.items()) {
      sentences.add(
          Phrases.subject(holder.status())
              + " holds "
              + Phrases.amounts(holder.status().allocated().shares())
              + " on "
              + HostList.compressSorted(holder.status().nodes())
              + (holder.times().limit() >= SlurmTime.INFINITE
                  ? ", with no time limit."
                  : ", and reaches its time limit " + sources.moment(holder.times().end()) + "."));
    }
    int others = holders.total() - holders.items().size();
    if (others > 0) {
      sentences.add("Those nodes have " + Phrases.count(others, "more job") + ".");
    }
  }

  private void explainRoom(PartlyUsedNode partlyUsed) {
    NodeView node = partlyUsed.view();
    NodeShortage shortage = partlyUsed.shortage();
    sentences.add(
        node.name()
            + " has "
            + Phrases.count(node.effectiveCpus() - node.allocatedCpus(), "CPU")
            + " left"
            + (node.allocatedMemory() == 0
                ? ""
                : ", and "
                    + Amounts.memory(node.allocatedMemory())
                    + " of its "
                    + Amounts.memory(node.conf().realMemory() - node.conf().memSpecLimit())
                    + " of memory taken")
            + (node.restrictedCores() == null
                ? ""
                : "; RestrictedCoresPerGPU keeps cores " + node.restrictedCores() + " for GPUs")
            + (node.gresUsed().isEmpty() ? "" : "; GresUsed=" + node.gresUsed())
            + "."
            + (shortage == null ? "" : " " + lack(shortage)));
  }

  private static String lack(NodeShortage shortage) {
    String needed = Long.toString(shortage.needed());
    String what =
        switch (shortage.cause()) {
          case EXCLUSIVE_USE ->
              "the node without its present jobs, by --exclusive or OverSubscribe";
          case MCS_LABEL ->
              "the node without its present jobs, from which an MCS label keeps it apart";
          case SOCKETS -> Phrases.count(shortage.needed(), "socket");
          case CORES_PER_SOCKET -> needed + " cores on a socket";
          case THREADS_PER_CORE -> needed + " threads on a core";
          case TMP_DISK -> Amounts.memory(shortage.needed()) + " of TmpDisk";
          case MEMORY -> Amounts.memory(shortage.needed()) + " of memory";
          case CPUS -> Phrases.count(shortage.needed(), "CPU");
          case GRES -> needed + " " + shortage.gres();
        };
    return "There the job would need " + what + ".";
  }

  private void explainOutages(ImmutableList<String> names) {
    if (!names.isEmpty()) {
      String state =
          sources.ask(ListNodes.named(names.subList(0, 1))).stream()
              .findFirst()
              .map(first -> first.status().text())
              .orElse("deleted");
      sentences.add(
          "Out of service: "
              + HostList.compress(names)
              + ". See why node "
              + names.get(0)
              + ", which is "
              + state
              + ".");
    }
  }

  private void explainReservation(ReservationInTheWay other, long length) {
    String has =
        "Reservation "
            + other.name()
            + (other.hasWholeNodes() ? " has " : " has cores or GRES of ")
            + HostList.compress(other.nodes());
    String ends = "ends " + sources.moment(other.end());
    if (other.start() <= sources.clock().now()) {
      sentences.add(has + ", and the job does not run in it. The reservation " + ends + ".");
    } else {
      sentences.add(
          has
              + ": it begins "
              + sources.moment(other.start())
              + " and "
              + ends
              + ". The job would run into it, with "
              + (length >= SlurmTime.INFINITE
                  ? "no time limit."
                  : "a time limit of " + SlurmTime.padded(length) + "."));
    }
  }

  private void explainPlan(@Nullable BackfillCycle backfill) {
    if (job.times().start() != Clock.UNSET) {
      List<String> nodes = job.plannedNodes();
      sentences.add(
          "Backfill plans its start "
              + sources.moment(job.times().start())
              + (nodes.isEmpty() ? "" : " on " + HostList.compressSorted(nodes))
              + ", going by time limits.");
    } else if (backfill != null) {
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
}
