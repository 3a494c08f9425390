package ctldsim.controller.accounting;

import com.google.common.collect.ImmutableList;
import ctldsim.controller.job.Job;
import ctldsim.controller.state.Context;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.accounting.Limit;
import ctldsim.protocol.accounting.TresNames;
import java.util.List;

/**
 * The test that a heterogeneous job must pass at its submission: its components together must be
 * within every limit, were no other job running (scenario limits-count-the-earlier-components).
 */
public final class HetJobLimits {
  private final Context context;
  private final Bounds bounds;
  private final LimitRules rules;

  HetJobLimits(Context context, Bounds bounds, LimitRules rules) {
    this.context = context;
    this.bounds = bounds;
    this.rules = rules;
  }

  /** Refuses a {@code component} that is over a limit, alone or with the {@code earlier} ones. */
  public void admit(Job component, List<Job> earlier) {
    LimitRules.Demand demand =
        new LimitRules.Demand(
            component.status().requested(), ImmutableList.of(), component.request().timeLimit());
    for (Bound bound : boundsOf(component)) {
      boolean applies = context.conf().consumesMemory() || !bound.tres().equals(TresNames.MEMORY);
      if (applies
          && (rules.alone(bound, demand).isPresent() || isPassed(bound, component, earlier))) {
        throw new SlurmRefusal(AccountAdmission.VIOLATION);
      }
    }
  }

  private boolean isPassed(Bound bound, Job component, List<Job> earlier) {
    if (bound.limit().scope() == Limit.Scope.JOB || amount(bound, component) == 0) {
      return false;
    }
    long before =
        earlier.stream()
            .filter(
                job -> boundsOf(job).stream().anyMatch(own -> own.tally().equals(bound.tally())))
            .mapToLong(job -> amount(bound, job))
            .sum();
    return before + amount(bound, component) > bound.amount();
  }

  private static long amount(Bound bound, Job job) {
    return switch (bound.limit().measure()) {
      case RUNNING_JOBS -> 1;
      case TRES -> TresCatalog.amount(job.status().requested(), bound.tres());
      default -> 0;
    };
  }

  private List<Bound> boundsOf(Job job) {
    return bounds.of(job.request(), context.partitions().named(job.request().partitions()).get(0));
  }
}
