package ctldsim.commands.sshare;

import com.google.common.collect.Lists;
import ctldsim.commands.json.DataMap;
import ctldsim.common.format.SlurmTime;
import ctldsim.protocol.accounting.Association;
import ctldsim.protocol.accounting.Limit;
import ctldsim.protocol.accounting.Limits;
import ctldsim.protocol.accounting.ShareView;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalLong;

/** The answer of {@code sshare --json}. */
final class ShareData {
  /** Slurm gives root, whose shares are unset, one over the number that means unset. */
  private static final double ROOTS_PART = 1.0 / 0xffff_fffeL;

  private ShareData() {}

  static DataMap of(List<ShareView> shares) {
    return new DataMap()
        .put(
            "shares",
            new DataMap()
                .put("shares", Lists.transform(shares, ShareData::one))
                .put("total_shares", 0));
  }

  private static DataMap one(ShareView share) {
    Association.Key key = share.key();
    return new DataMap()
        .put("id", share.id())
        .put("cluster", share.cluster())
        .put("name", key.isUser() ? key.user() : key.account())
        .put("parent", share.association().parent())
        .put("partition", key.partition())
        .fraction(
            "shares_normalized",
            OptionalDouble.of(share.isRoot() ? ROOTS_PART : share.normalizedShares()))
        .number(
            "shares",
            share.isRoot()
                ? OptionalLong.empty()
                : OptionalLong.of(share.association().rawShares()))
        .put("tres", tres(share))
        .fraction("effective_usage", OptionalDouble.of(share.effectiveUsage()))
        .fraction("usage_normalized", share.normalizedUsage())
        .put("usage", (long) share.usage())
        .put(
            "fairshare",
            new DataMap()
                .fraction("factor", OptionalDouble.of(share.factor()))
                .fraction("level", share.level()))
        .words("type", key.isUser() ? "USER" : "ASSOCIATION");
  }

  private static DataMap tres(ShareView share) {
    List<DataMap> ahead = new ArrayList<>();
    List<DataMap> budgets = new ArrayList<>();
    List<DataMap> used = new ArrayList<>();
    share
        .secondsAhead()
        .forEach((tres, seconds) -> ahead.add(named(tres).number("value", seconds)));
    share
        .usedSeconds()
        .forEach(
            (tres, seconds) -> {
              budgets.add(named(tres).number("value", budget(share, tres)));
              used.add(named(tres).put("value", toMicroseconds(seconds)));
            });
    return new DataMap().put("run_seconds", ahead).put("group_minutes", budgets).put("usage", used);
  }

  private static long budget(ShareView share, String tres) {
    return share
        .association()
        .limits()
        .find(Limit.GRP_TRES_MINUTES, tres)
        .map(Limits.Value::amount)
        .orElse(SlurmTime.INFINITE);
  }

  /** Usage travels from the controller as text with six decimals. */
  private static double toMicroseconds(double seconds) {
    return Math.rint(seconds * 1e6) / 1e6;
  }

  private static DataMap named(String tres) {
    return new DataMap().put("name", tres);
  }
}
