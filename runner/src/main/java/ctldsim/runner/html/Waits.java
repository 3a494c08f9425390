package ctldsim.runner.html;

import com.google.common.math.LongMath;
import com.google.common.math.StatsAccumulator;
import com.google.common.primitives.ImmutableLongArray;
import ctldsim.common.format.Durations;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Sorts the waits of a replay's jobs into a few classes, by their length and by the job's size. */
final class Waits {
  record Bar(String label, double value) {}

  /** Its values are seconds if {@code durations}, and otherwise counts. */
  record Chart(String title, String axis, boolean durations, List<Bar> bars) {}

  private static final ImmutableLongArray LIMITS =
      ImmutableLongArray.of(10, 60, 300, 900, 3_600, 4 * 3_600, 12 * 3_600, 86_400, 4 * 86_400);

  private final long[] byLength = new long[LIMITS.length() + 1];
  private final Map<Long, StatsAccumulator> bySize = new TreeMap<>();

  void add(long wait, long cpus) {
    int place = 0;
    while (place < LIMITS.length() && wait > LIMITS.get(place)) {
      place++;
    }
    byLength[place]++;
    long powerOfFour =
        LongMath.pow(4, (LongMath.log2(Math.max(1, cpus), RoundingMode.CEILING) + 1) / 2);
    bySize.computeIfAbsent(powerOfFour, unused -> new StatsAccumulator()).add((double) wait);
  }

  List<Chart> charts() {
    List<Bar> lengths = new ArrayList<>();
    for (int place = 0; place < byLength.length; place++) {
      String label = place < LIMITS.length() ? "≤" + Durations.format(LIMITS.get(place)) : "more";
      lengths.add(new Bar(label, (double) byLength[place]));
    }
    List<Bar> sizes = new ArrayList<>();
    bySize.forEach(
        (cpus, waits) -> sizes.add(new Bar(cpus == 1 ? "1" : "≤" + cpus, Math.rint(waits.mean()))));
    return List.of(
        new Chart("Jobs by their wait", "Wait", /* durations= */ false, lengths),
        new Chart("Mean wait by a job's size", "CPUs", /* durations= */ true, sizes));
  }
}
