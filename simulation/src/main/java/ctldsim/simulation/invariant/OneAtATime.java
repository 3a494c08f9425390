package ctldsim.simulation.invariant;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.journal.Event;
import ctldsim.controller.Inspector;
import ctldsim.protocol.job.Allocation;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobStatus;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/**
 * Under gang scheduling, the jobs that run at the end of a second have no core in common, unless
 * they are of different partitions of one tier, or scontrol has resumed one out of turn.
 */
final class OneAtATime implements Checker {
  private static final String RULE = "jobs that share a core take turns";

  private final Map<Long, Allocation> running = new LinkedHashMap<>();
  private final Set<Long> outOfTurn = new HashSet<>();
  private boolean hasChanged;

  @Override
  public void controllerStarts(boolean clean) {
    if (clean) {
      running.clear();
    }
  }

  @Override
  public void read(Event event) {
    if (event instanceof JobChanged change) {
      JobStatus job = change.after();
      if (change.cause() == JobCause.RESUMED_BY_REQUEST) {
        outOfTurn.add(job.id());
      } else if (!job.executes()) {
        outOfTurn.remove(job.id());
      }
      running.compute(
          job.id(),
          (id, old) ->
              job.executes() && job.het() == null && !outOfTurn.contains(id)
                  ? job.allocated()
                  : null);
      hasChanged = true;
    }
  }

  @Override
  public void instantEnded(Inspector controller) {
    if (hasChanged && controller.conf().has(ConfWord.GANG)) {
      hasChanged = false;
      ListMultimap<String, Long> byCore = ArrayListMultimap.create();
      running.forEach(
          (id, allocation) ->
              allocation
                  .shares()
                  .forEach(
                      share ->
                          share
                              .cores()
                              .forEach(
                                  core ->
                                      admit(
                                          id,
                                          "core " + core + " of " + share.node(),
                                          byCore,
                                          controller))));
    }
  }

  private void admit(
      long job, String core, ListMultimap<String, Long> byCore, Inspector controller) {
    String partition = requireNonNull(running.get(job)).partition();
    for (long other : byCore.get(core)) {
      String theirs = requireNonNull(running.get(other)).partition();
      if (theirs.equals(partition)
          || controller.priorityTier(theirs) != controller.priorityTier(partition)) {
        throw new Violation(RULE, "jobs " + other + " and " + job + " both run on " + core);
      }
    }
    byCore.put(core, job);
  }
}
