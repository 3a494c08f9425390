package ctldsim.controller.priority;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import com.google.common.primitives.ImmutableLongArray;
import java.util.List;

/**
 * A job's factors in each of its partitions, but for age and fair share. Time changes none of them,
 * and many jobs have the same.
 */
final class SteadyFactors {
  private final ImmutableMap<String, Factors> byPartition;
  private final PrioritySum[] sums;

  SteadyFactors(List<String> partitions, ImmutableMap<String, Factors> byPartition) {
    this.byPartition = byPartition;
    this.sums =
        partitions.stream()
            .map(byPartition::get)
            .map(there -> there == null ? PrioritySum.LOWEST : PrioritySum.of(there))
            .toArray(PrioritySum[]::new);
  }

  /** A priority for each of the job's partitions. */
  ImmutableLongArray prioritiesAt(double age, double fairShare) {
    if (sums.length == 1) {
      return ImmutableLongArray.of(sums[0].at(age, fairShare));
    }
    ImmutableLongArray.Builder each = ImmutableLongArray.builder(sums.length);
    for (PrioritySum sum : sums) {
      each.add(sum.at(age, fairShare));
    }
    return each.build();
  }

  ImmutableMap<String, Factors> at(double age, double fairShare) {
    return ImmutableMap.copyOf(
        Maps.transformValues(byPartition, factors -> factors.at(age, fairShare)));
  }
}
