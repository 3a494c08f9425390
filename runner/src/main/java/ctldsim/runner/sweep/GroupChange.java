package ctldsim.runner.sweep;

import ctldsim.common.hostlist.HostList;
import ctldsim.runner.replay.JobGrouping;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a setting does to one user, account, QOS or size, beside the first setting.
 *
 * @param own the group's figures under the setting
 * @param meanWait empty if the group started no job under one of the two
 * @param moreLostJobs by how many more of its jobs are refused or never start
 */
record GroupChange(
    String name, SweepPoint own, Optional<PairedDifference> meanWait, double moreLostJobs) {
  enum Effect {
    GAINS,
    LOSES,
    UNCLEAR
  }

  /**
   * The change for each group. Among many, some would stand out by chance, so they share the risk
   * of one interval between them, by Bonferroni's rule.
   */
  static List<GroupChange> of(SweepPoint point, SweepPoint first, JobGrouping grouping) {
    List<String> names =
        Stream.concat(first.groups(grouping), point.groups(grouping))
            .distinct()
            .sorted(HostList.ORDER)
            .toList();
    double risk = PairedDifference.RISK / Math.max(1, names.size());
    List<GroupChange> changes = new ArrayList<>();
    for (String name : names) {
      SweepPoint own = point.ofGroup(grouping, name);
      SweepPoint before = first.ofGroup(grouping, name);
      changes.add(
          new GroupChange(
              name,
              own,
              PairedDifference.of(own, before, Figures.MEAN_WAIT, risk),
              own.lostJobs().mean() - before.lostJobs().mean()));
    }
    return changes;
  }

  /** A lost job weighs more than any wait, which losing it would only shorten. */
  Effect effect() {
    double change =
        moreLostJobs != 0 ? moreLostJobs : meanWait.map(PairedDifference::sign).orElse(0);
    return change == 0 ? Effect.UNCLEAR : change < 0 ? Effect.GAINS : Effect.LOSES;
  }
}
