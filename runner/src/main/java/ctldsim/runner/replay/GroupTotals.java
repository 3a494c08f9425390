package ctldsim.runner.replay;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import ctldsim.common.hostlist.HostList;
import ctldsim.protocol.job.JobRequest;
import ctldsim.runner.workload.TraceJob;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The totals of each user, account, QOS and size. */
final class GroupTotals {
  private final Map<JobGrouping, Map<String, Totals>> totals = new EnumMap<>(JobGrouping.class);

  GroupTotals(Set<JobGrouping> groupings) {
    groupings.forEach(grouping -> totals.put(grouping, new HashMap<>()));
  }

  /** The totals that a job counts toward. {@code accepted} is null for one that was refused. */
  List<Totals> of(TraceJob job, @Nullable JobRequest accepted) {
    List<Totals> own = new ArrayList<>(totals.size());
    totals.forEach(
        (grouping, groups) ->
            own.add(
                groups.computeIfAbsent(grouping.groupOf(job, accepted), unused -> new Totals())));
    return own;
  }

  /** The figures, by name, with each group's use as a share of the whole {@code cluster}. */
  ImmutableMap<JobGrouping, ImmutableMap<String, Measures>> measures(Capacity cluster, long span) {
    return Maps.toMap(
        totals.keySet(),
        grouping -> {
          Map<String, Totals> groups = requireNonNull(totals.get(grouping));
          return Maps.toMap(
              ImmutableList.sortedCopyOf(
                  HostList.ORDER.thenComparing(Comparator.naturalOrder()), groups.keySet()),
              name -> requireNonNull(groups.get(name)).measures(cluster, span));
        });
  }
}
