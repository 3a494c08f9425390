package ctldsim.controller.accounting;

import com.google.common.collect.ImmutableList;
import ctldsim.controller.core.PeriodicTask;
import ctldsim.controller.core.Timers;
import ctldsim.controller.job.Job;
import ctldsim.controller.slurmdbd.AccountingDatabase;
import ctldsim.controller.state.Context;
import ctldsim.protocol.accounting.Limit;
import java.util.function.Consumer;

/**
 * Ends the running jobs of an association or a QOS that has used up its GrpTRESMins or GrpWall.
 * That is noticed by the check of time limits, every 30 seconds, once the usage has been charged.
 */
public final class GroupLimitEnforcer {
  private static final long JOB_CHECK = 30;

  private final Context context;
  private final AccountingDatabase database;
  private final StartLimits limits;
  private final Consumer<Job> timesOut;
  private final Timers.Alarm check;

  /** {@code timesOut} must end a running job as TIMEOUT. */
  public GroupLimitEnforcer(
      Context context,
      AccountingDatabase database,
      AccountingPolicy policy,
      Consumer<Job> timesOut) {
    this.context = context;
    this.database = database;
    this.limits = policy.limits();
    this.timesOut = timesOut;
    this.check = context.timers().alarm(PeriodicTask.JOB_CHECK, this::check);
    if (policy.enforcement().limits() && !policy.enforcement().safe()) {
      database.usage().watch(this::wake);
      database.watch("budgets", change -> wake());
    }
  }

  private void wake() {
    check.setOnGrid(context.now(), JOB_CHECK);
  }

  private void check() {
    if (!database.setsAny(Limit::isBudget)) {
      return;
    }
    for (Job job : ImmutableList.copyOf(context.jobs().running())) {
      limits
          .obstacleToGoingOn(job)
          .ifPresent(
              spent -> {
                context.log(job.status().logName() + " timed out, " + spent.evidence().get());
                timesOut.accept(job);
              });
    }
  }
}
