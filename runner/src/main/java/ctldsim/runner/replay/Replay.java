package ctldsim.runner.replay;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.error.InputException;
import ctldsim.common.error.Notice;
import ctldsim.common.error.SourceLocation;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.kernel.Clock;
import ctldsim.common.kernel.EventLoop;
import ctldsim.common.process.User;
import ctldsim.nodesim.cloud.Bill;
import ctldsim.nodesim.cloud.CostMeter;
import ctldsim.protocol.Shortcuts;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.Slurmctld;
import ctldsim.protocol.job.FindJobs;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.JobView;
import ctldsim.protocol.node.ListNodes;
import ctldsim.protocol.node.NodeView;
import ctldsim.runner.scenario.play.SetupPlay;
import ctldsim.runner.scenario.read.ClusterOverrides;
import ctldsim.runner.workload.TraceJob;
import ctldsim.runner.workload.Workload;
import ctldsim.runner.workload.Workloads;
import ctldsim.simulation.ClusterSetup;
import ctldsim.simulation.Overrides;
import ctldsim.simulation.Simulation;
import ctldsim.simulation.StateFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Submits a workload's jobs to a {@link Simulation}, each at its time, and waits for their end. */
public final class Replay {
  /**
   * After the last submission, the replay gives up when for so many seconds no job runs or ends.
   */
  private static final long STALL_SECONDS = 7 * 86_400;

  private final Simulation simulation;
  private final List<ReplayObserver> observers;
  private final JobLedger ledger = new JobLedger(this::ended);
  private final Submissions submissions;
  private final Map<String, Long> skipped = new TreeMap<>();
  private final List<NodeConf> nodes;
  private final long clusterCpus;
  private @Nullable TraceJob next;
  private long done;
  private long total;

  private Replay(ClusterSetup cluster, List<ReplayObserver> observers) {
    this.observers = observers;
    this.simulation = new Simulation(withoutPresentQueue(cluster), this::notice);
    this.submissions = new Submissions(simulation, this::notice);
    this.nodes = SetupPlay.nodesAtStartOf(simulation);
    this.clusterCpus = Capacity.of(nodes).cpus();
  }

  /**
   * Replays {@code trace}. Replays share nothing that changes, so several may run at once. A seed
   * among the {@code overrides} is both the cluster's and a synthetic workload's.
   */
  public static ReplayResult run(
      Path trace, ClusterSetup cluster, Overrides overrides, List<ReplayObserver> observers) {
    Replay replay = new Replay(ClusterOverrides.apply(cluster, overrides), observers);
    try (Workload workload = Workloads.open(trace, overrides.seed(), replay.new Reading())) {
      if (workload.size() == 0 && replay.skipped.isEmpty()) {
        throw new InputException(SourceLocation.of(trace.toString()), "the trace has no job");
      }
      return replay.play(workload);
    }
  }

  /** A trace takes the place of what a site was running, and begins on an idle cluster. */
  private ClusterSetup withoutPresentQueue(ClusterSetup cluster) {
    if (!cluster.snapshot().isEmpty()) {
      notice(
          Notice.note(
              "the jobs, nodes' states, partitions and reservations in state/ are left out: a replay takes only the accounts, QOS and usage"));
    }
    return cluster.without(
        StateFile.JOBS, StateFile.NODES, StateFile.PARTITIONS, StateFile.RESERVATIONS);
  }

  private ReplayResult play(Workload workload) {
    total = workload.size();
    CostMeter meter = new CostMeter();
    simulation.journal().subscribe(ledger::read);
    simulation.journal().subscribe(meter::read);
    observers.forEach(observer -> observer.beginning(simulation, workload));
    simulation.allow(Shortcuts.UNSEEN_PLANS);
    SetupPlay.begin(simulation, () -> {});
    submissions.liftAllowGroups(controller());
    EventLoop loop = simulation.loop();
    next = workload.next();
    loop.post(() -> submitDue(workload));
    while (next != null) {
      loop.runNext(Clock.NEVER);
    }
    while (!ledger.unfinished().isEmpty()) {
      if (!loop.runNext(ledger.isWorking() ? Clock.NEVER : ledger.lastProgress() + STALL_SECONDS)) {
        giveUp();
      }
    }
    return ledger.result(simulation.config().slurm(), nodes, skipped, finalBill(meter));
  }

  private Bill finalBill(CostMeter meter) {
    long longestSuspendTime =
        controller().handle(User.ROOT, ListNodes.all()).stream()
            .mapToLong(NodeView::suspendTime)
            .filter(seconds -> seconds != SlurmTime.INFINITE)
            .max()
            .orElse(0);
    Bill bill = meter.billAfterWindingDown(simulation.loop(), longestSuspendTime + STALL_SECONDS);
    if (bill.strayMachines() > 0) {
      notice(
          Notice.warning(
              null,
              "machines whose boot or shutdown failed are still on at the end, so the real bill would go on growing"));
    }
    return bill;
  }

  /** Submits the jobs of this second. Only the next such event waits in the loop. */
  private void submitDue(Workload workload) {
    TraceJob job = next;
    long now = job == null ? 0 : job.submit();
    for (; job != null && job.submit() == now; job = workload.next()) {
      submit(job);
    }
    next = job;
    if (job != null) {
      simulation.loop().after(job.submit() - now, () -> submitDue(workload));
    }
  }

  private void submit(TraceJob job) {
    if (job.terms().resources().tasks() > clusterCpus) {
      refused("more CPUs than the cluster");
      return;
    }
    try {
      JobStatus status = submissions.submit(controller(), job);
      ledger.follow(status, job);
      for (ReplayObserver observer : observers) {
        observer.submitted(status.id(), job);
      }
    } catch (SlurmRefusal refusal) {
      long most = simulation.config().slurm().number(ConfKey.MAX_JOB_COUNT);
      refused(
          refusal.error().equals(SlurmError.QUEUE_FULL)
              ? "refused: MaxJobCount=" + most + " is reached"
              : "refused: " + refusal.detail().orElse(refusal.error().text()));
    }
  }

  private void refused(String cause) {
    skipped.merge(cause, 1L, Long::sum);
    advance();
  }

  private void giveUp() {
    List<JobView> stuck = controller().handle(User.ROOT, FindJobs.of(ledger.unfinished()));
    ListMultimap<String, JobView> byReason =
        Multimaps.index(
            stuck, job -> job.status().configuring() ? "CONFIGURING" : job.reason().text());
    byReason
        .asMap()
        .forEach(
            (reason, jobs) -> {
              JobView first = jobs.iterator().next();
              String example = whyStuck(first);
              notice(
                  Notice.warning(
                      null,
                      "the replay stops with "
                          + (jobs.size() == 1 ? "1 job" : jobs.size() + " jobs")
                          + " that can never start ("
                          + reason
                          + "), such as job "
                          + first.request().name()
                          + ": "
                          + example));
            });
    stuck.forEach(job -> ledger.close(job.status()));
  }

  private String whyStuck(JobView job) {
    if (job.status().configuring() && !simulation.config().slurm().savesPower()) {
      return "power saving is off, so nothing boots its nodes; ctldsim check says why";
    }
    if (job.status().restarts() > 0) {
      return "it was requeued " + job.status().restarts() + " times";
    }
    return job.status().configuring() ? "its nodes never come up" : job.obstacle().evidence().get();
  }

  private Slurmctld controller() {
    return simulation.slurmctld().orElseThrow();
  }

  private void ended(JobOutcome outcome) {
    for (ReplayObserver observer : observers) {
      observer.ended(outcome);
    }
    advance();
  }

  private void advance() {
    done++;
    for (ReplayObserver observer : observers) {
      observer.progress("replaying", done, total);
    }
  }

  private void notice(Notice notice) {
    observers.forEach(observer -> observer.notice(notice));
  }

  private final class Reading implements Workload.Listener {
    @Override
    public void skipped(String cause, int jobs) {
      skipped.merge(cause, (long) jobs, Long::sum);
    }

    @Override
    public void notice(Notice notice) {
      Replay.this.notice(notice);
    }

    @Override
    public void read(long bytes, long size) {
      observers.forEach(observer -> observer.progress("reading", bytes, size));
    }
  }
}
