package ctldsim.runner.replay;

import com.google.common.base.Strings;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import ctldsim.runner.workload.TraceJob;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Puts the dependencies of a dump's jobs in terms of the ids that the replay has given them. */
final class TraceDependencies implements ReplayObserver {
  /** The ids of the unfinished jobs, by their id in the trace and by that of their array. */
  private final SetMultimap<String, Long> unfinished = LinkedHashMultimap.create();

  @Override
  public void submitted(long slurmId, TraceJob job) {
    unfinished.put(job.id(), slurmId);
    unfinished.put(job.submission(), slurmId);
  }

  @Override
  public void ended(JobOutcome outcome) {
    unfinished.remove(outcome.job().id(), outcome.status().id());
    unfinished.remove(outcome.job().submission(), outcome.status().id());
  }

  /** The job did run, so any end of a parent will do, whichever it asked for. */
  @Nullable String dependencyOf(TraceJob job) {
    StringJoiner items = new StringJoiner(",");
    for (TraceJob.Parent parent : job.terms().extras().parents()) {
      for (long id : unfinished.get(parent.id())) {
        items.add((parent.mustEnd() ? "afterany:" : "after:") + id);
      }
    }
    return Strings.emptyToNull(items.toString());
  }

  /** Whether its parents explain its Eligible, which a replay must then work out anew. */
  boolean explainEligible(TraceJob job) {
    TraceJob.Extras extras = job.terms().extras();
    return !extras.heldByUser()
        && !extras.parents().isEmpty()
        && extras.parents().stream().allMatch(parent -> unfinished.containsKey(parent.id()));
  }
}
