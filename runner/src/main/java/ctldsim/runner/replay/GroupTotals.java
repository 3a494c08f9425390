package ctldsim.runner.replay;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import ctldsim.common.hostlist.HostList;
import ctldsim.protocol.job.JobRequest;
import ctldsim.runner.workload.TraceJob;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The totals of each user, account, QOS and size. */
final class GroupTotals {
  private final Map<JobGrouping, Map<String, Totals>> totals = new LinkedHashMap<>();

  GroupTotals(Set<JobGrouping> groupings) {
    Sets.immutableEnumSet(groupings).forEach(grouping -> totals.put(grouping, new HashMap<>()));
  }

  /** The totals that a job counts toward. {@code accepted} is null for one that was refused. */
  List<Totals> of(TraceJob job, @Nullable JobRequest accepted) {
    List<Totals> own = new ArrayList<>(totals.size());
    for (Map.Entry<JobGrouping, Map<String, Totals>> groups : totals.entrySet()) {
      String name = groups.getKey().groupOf(job, accepted);
      own.add(groups.getValue().computeIfAbsent(name, unused -> new Totals()));
    }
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
