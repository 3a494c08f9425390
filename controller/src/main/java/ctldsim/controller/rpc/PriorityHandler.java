package ctldsim.controller.rpc;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import ctldsim.common.kernel.Clock;
import ctldsim.common.process.User;
import ctldsim.controller.job.Job;
import ctldsim.controller.priority.Factors;
import ctldsim.controller.priority.Priorities;
import ctldsim.controller.state.Context;
import ctldsim.protocol.AdminErrors;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.job.Hold;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.ListPriorities;
import ctldsim.protocol.job.PriorityView;
import java.util.Map;

/** Answers sprio. */
final class PriorityHandler {
  private final Context context;
  private final Priorities priorities;
  private final PrivateData privateData;

  PriorityHandler(ControllerParts parts) {
    this.privateData = new PrivateData(parts);
    this.context = parts.context();
    this.priorities = parts.priorities();
  }

  void addTo(RequestTable table) {
    table.on(ListPriorities.class, (caller, request) -> list(caller));
  }

  private ImmutableList<PriorityView> list(User caller) {
    if (!priorities.isMultifactor()) {
      throw new SlurmRefusal(AdminErrors.NOT_SUPPORTED);
    }
    ImmutableList.Builder<PriorityView> views = ImmutableList.builder();
    for (Job job : context.jobs().all()) {
      if (isEligible(job.status()) && privateData.shows(job, caller)) {
        for (Job tried : job.inEachQos()) {
          priorities
              .factorsOf(tried)
              .forEach((partition, factors) -> views.add(view(tried, partition, factors)));
        }
      }
    }
    return views.build();
  }

  private boolean isEligible(JobStatus job) {
    return job.isPending()
        && job.hold() == Hold.NONE
        && job.eligibleTime() != Clock.UNSET
        && job.eligibleTime() <= context.now();
  }

  private static PriorityView view(Job job, String partition, Factors factors) {
    if (job.request().priority().isPresent()) {
      return new PriorityView(
          job.status(),
          partition,
          (double) job.priority(),
          job.request().nice(),
          ImmutableMap.of(),
          ImmutableMap.of());
    }
    Map<String, Double> weightedTres = factors.weightedTres();
    return new PriorityView(
        job.status(),
        partition,
        factors.sum(),
        job.request().nice(),
        Maps.toMap(
            factors.factors().keySet(),
            factor -> new PriorityView.Part(factors.of(factor), factors.weighted(factor))),
        Maps.toMap(
            weightedTres.keySet(),
            name ->
                new PriorityView.Part(
                    requireNonNull(factors.tres().get(name)),
                    requireNonNull(weightedTres.get(name)))));
  }
}
