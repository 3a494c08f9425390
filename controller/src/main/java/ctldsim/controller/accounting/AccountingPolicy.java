package ctldsim.controller.accounting;

import ctldsim.controller.job.Job;
import ctldsim.controller.slurmdbd.AccountingChanged;
import ctldsim.controller.slurmdbd.AccountingDatabase;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.JobStatus;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** What accounts and QOS allow a job. Its parts are kept in step with the database here. */
public final class AccountingPolicy {
  private final Context context;
  private final Enforcement enforcement;
  private final Bounds bounds;
  private final AccountAdmission admission;
  private final StartLimits limits;
  private final QosFlags qosFlags;
  private final List<Runnable> listeners = new ArrayList<>();

  public AccountingPolicy(Context context, AccountingDatabase database) {
    this.context = context;
    this.enforcement = Enforcement.of(context.conf());
    this.bounds = new Bounds(context, database, enforcement);
    this.admission = new AccountAdmission(context, database, enforcement, bounds);
    this.limits = new StartLimits(context, database, enforcement, bounds);
    this.qosFlags = new QosFlags(database);
    database.register(() -> new ClusterTotals(context).view(database.clusterName()));
    database.watch("limits", this::databaseChanged);
    context.partitions().listen(this::forget);
  }

  private void databaseChanged(AccountingChanged change) {
    bounds.forgetLimits();
    context.journal().record(change);
    if (change.reachesJobs()) {
      forget();
      listeners.forEach(Runnable::run);
    }
    context.passes().somethingChanged();
  }

  private void forget() {
    bounds.forget();
    limits.forget();
  }

  /**
   * Runs {@code listener} after each change to the database that may matter to an unfinished job.
   */
  public void listen(Runnable listener) {
    listeners.add(listener);
  }

  /** Answers {@code question} as if the running jobs {@code assumed} counted against limits too. */
  public <T> T assumingRunning(List<JobStatus> assumed, Supplier<T> question) {
    List<Job> jobs = assumed.stream().map(Job::hypothetical).toList();
    jobs.forEach(bounds.counters()::recount);
    T answer = question.get();
    jobs.forEach(bounds.counters()::uncount);
    return answer;
  }

  public Enforcement enforcement() {
    return enforcement;
  }

  public AccountAdmission admission() {
    return admission;
  }

  public HetJobLimits hetJobLimits() {
    return new HetJobLimits(context, bounds, limits.rules());
  }

  public StartLimits limits() {
    return limits;
  }

  public QosFlags qosFlags() {
    return qosFlags;
  }
}
