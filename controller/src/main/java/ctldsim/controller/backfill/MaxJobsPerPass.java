package ctldsim.controller.backfill;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import ctldsim.controller.accounting.AccountingPolicy;
import ctldsim.controller.queue.QueueEntry;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** How many jobs of one user, partition or association a pass may try. */
final class MaxJobsPerPass {
  private final BackfillSettings settings;
  private final AccountingPolicy accounting;
  private final Multiset<List<String>> tried = HashMultiset.create();

  MaxJobsPerPass(BackfillSettings settings, AccountingPolicy accounting) {
    this.settings = settings;
    this.accounting = accounting;
  }

  /** Counts the entry against every quota, or against none if one of them is used up. */
  boolean admits(QueueEntry entry) {
    if (!settings.hasQuotas()) {
      return true;
    }
    String user = entry.job().user().name();
    String partition = entry.partition().name();
    Map<List<String>, Long> limits = new LinkedHashMap<>();
    if (settings.maxPerUser() > 0) {
      limits.put(List.of("user", user), settings.maxPerUser());
    }
    if (settings.maxPerPartition() > 0) {
      limits.put(List.of("partition", partition), settings.maxPerPartition());
    }
    if (settings.maxPerUserInPartition() > 0) {
      limits.put(List.of("both", user, partition), settings.maxPerUserInPartition());
    }
    if (settings.maxPerAssociation() > 0) {
      accounting
          .limits()
          .associationOf(entry.job())
          .ifPresent(
              name -> limits.put(List.of("association", name), settings.maxPerAssociation()));
    }
    boolean admitted =
        limits.entrySet().stream()
            .allMatch(limit -> tried.count(limit.getKey()) < limit.getValue());
    if (admitted) {
      tried.addAll(limits.keySet());
    }
    return admitted;
  }
}
