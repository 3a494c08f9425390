package ctldsim.commands.sprio;

import com.google.common.collect.ImmutableMap;
import ctldsim.controller.job.Job;
import ctldsim.controller.priority.Factor;
import ctldsim.controller.priority.Factors;
import java.util.Map;

/** A pending job in one of its partitions. */
record PriorityRow(Job job, String partition, Factors factors) {

  /** Whether someone set its priority outright, so that no factor counts. */
  boolean isSetOutright() {
    return job.request().priority().isPresent();
  }

  double priority() {
    return isSetOutright() ? (double) job.priority() : factors.sum();
  }

  double factor(Factor factor) {
    return isSetOutright() ? 0 : factors.of(factor);
  }

  long weighted(Factor factor) {
    return isSetOutright() ? 0 : (long) Math.rint(factors.weighted(factor));
  }

  Map<String, Double> tres() {
    return isSetOutright() ? ImmutableMap.of() : factors.tres();
  }

  Map<String, Double> weightedTres() {
    return isSetOutright() ? ImmutableMap.of() : factors.weightedTres();
  }
}
