package ctldsim.commands.sacctmgr;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.ListMultimap;
import com.google.common.primitives.Longs;
import ctldsim.commands.show.Words;
import ctldsim.common.error.InputException;
import ctldsim.protocol.accounting.Association;
import ctldsim.protocol.accounting.TresNames;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Gives the usage in sshare's rows to the associations that they stand for. */
final class SiteUsage {
  private final RecordDraft draft;
  private final boolean billsCpus;
  private final Map<Association.Key, ImmutableMap<String, Double>> used = new LinkedHashMap<>();

  /** With {@code billsCpus}, a billed second is taken to be a second of one CPU. */
  SiteUsage(RecordDraft draft, boolean billsCpus) {
    this.draft = draft;
    this.billsCpus = billsCpus;
  }

  /** The TRES-seconds of each association that has any. */
  ImmutableMap<Association.Key, ImmutableMap<String, Double>> of(
      List<ShareTable.Share> shares, SiteWarnings warnings) {
    ListMultimap<Association.Key, Association.Key> inAnyPartition = ArrayListMultimap.create();
    draft
        .associations
        .keySet()
        .forEach(key -> inAnyPartition.put(Association.Key.ofUser(key.user(), key.account()), key));
    for (ShareTable.Share share : shares) {
      // Without -m, a user's rows in one account are told apart only by their order.
      List<Association.Key> meant =
          share.key().partition().isEmpty()
              ? inAnyPartition.get(share.key())
              : ImmutableList.of(share.key());
      Optional<Association.Key> key =
          meant.stream()
              .filter(each -> !used.containsKey(each) && draft.associations.containsKey(each))
              .findFirst();
      if (key.isPresent()) {
        used.put(key.get(), secondsOf(share));
      } else if (!meant.isEmpty() && used.containsKey(meant.get(0))) {
        used.merge(meant.get(0), secondsOf(share), SiteUsage::sum);
      } else {
        warnings.add(
            share.place(),
            "the accounts lack " + share.key().describe() + ", whose usage is left out");
      }
    }
    sumUnlistedAccounts();
    return ImmutableMap.copyOf(used);
  }

  private ImmutableMap<String, Double> secondsOf(ShareTable.Share share) {
    ImmutableMap.Builder<String, Double> seconds = ImmutableMap.builder();
    if (billsCpus) {
      seconds.put(TresNames.CPU, share.rawUsage());
    }
    for (String text : Words.of(share.usedMinutes())) {
      Term item = Term.of(text);
      Long minutes = Longs.tryParse(item.value());
      if (item.isBare() || minutes == null) {
        throw new InputException(
            share.place(),
            "'" + text + "' is not a TRES with its minutes",
            ParsableTable.IS_IT_CUT);
      }
      seconds.put(TresNames.canonical(item.key()), 60.0 * minutes);
    }
    return seconds.put(TresNames.BILLING, share.rawUsage()).buildKeepingLast();
  }

  /** An account without a row of its own has used what those below it have. */
  private void sumUnlistedAccounts() {
    Set<Association.Key> listed = ImmutableSet.copyOf(used.keySet());
    for (Association child : ImmutableList.copyOf(draft.associations.values()).reverse()) {
      Association.Key parent = Association.Key.ofAccount(child.parent());
      ImmutableMap<String, Double> seconds = used.get(child.key());
      if (seconds != null && !child.parent().isEmpty() && !listed.contains(parent)) {
        used.merge(parent, seconds, SiteUsage::sum);
      }
    }
  }

  private static ImmutableMap<String, Double> sum(
      Map<String, Double> one, Map<String, Double> other) {
    Map<String, Double> both = new LinkedHashMap<>(one);
    other.forEach((tres, seconds) -> both.merge(tres, seconds, Double::sum));
    return ImmutableMap.copyOf(both);
  }
}
