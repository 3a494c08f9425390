package ctldsim.commands.sshare;

import static java.util.stream.Collectors.joining;

import ctldsim.commands.report.LimitText;
import ctldsim.commands.report.Report;
import ctldsim.protocol.accounting.Association;
import ctldsim.protocol.accounting.Limit;
import ctldsim.protocol.accounting.ShareView;
import java.util.Map;
import java.util.OptionalDouble;

/**
 * One association, as sshare prints it.
 *
 * @param depth how far its account is indented
 */
record ShareRow(ShareView share, int depth) {
  static final Report<ShareRow> FIELDS =
      new Report<ShareRow>()
          .add(
              "Account",
              "Account",
              -20,
              "The account, indented by its depth",
              row -> " ".repeat(row.depth) + row.share.key().account())
          .add("Cluster", "Cluster", 10, "The cluster", row -> row.share.cluster())
          .add(
              "EffectvUsage",
              "EffectvUsage",
              13,
              "Its part of its parent's usage",
              row -> Report.decimal(row.share.effectiveUsage()))
          .add("FairShare", "FairShare", 10, "The fair-share factor", ShareRow::factor)
          .add(
              "GrpTRESMins",
              "GrpTRESMins",
              30,
              "The limit of that name",
              row -> LimitText.of(row.share.association().limits(), Limit.GRP_TRES_MINUTES))
          .add(
              "GrpTRESRaw",
              "GrpTRESRaw",
              30,
              "The TRES-minutes used, after decay",
              row -> minutes(row.share.usedSeconds()))
          .add("ID", "ID", 6, "The association's number", row -> row.share.id())
          .add(
              "LevelFS",
              "LevelFS",
              10,
              "Its shares over its usage, among its siblings",
              ShareRow::level)
          .add(
              "NormShares",
              "NormShares",
              11,
              "Its part of its siblings' shares",
              row -> Report.decimal(row.share.normalizedShares()))
          .add(
              "NormUsage",
              "NormUsage",
              11,
              "Its part of the cluster's usage",
              row -> decimal(row.share.normalizedUsage()))
          .add(
              "Partition",
              "Partition",
              12,
              "The association's partition",
              row -> row.share.key().partition())
          .add(
              "RawShares",
              "RawShares",
              10,
              "Its shares",
              row -> row.share.isRoot() ? "" : row.share.association().sharesText())
          .add(
              "RawUsage",
              "RawUsage",
              11,
              "Billing times seconds, after decay",
              row -> (long) row.share.usage())
          .add(
              "TRESRunMins",
              "TRESRunMins",
              30,
              "The TRES-minutes that its running jobs may still use",
              row -> minutes(row.share.secondsAhead()))
          .add("User", "User", 10, "The user", row -> row.share.key().user());

  private String factor() {
    return share.key().isUser() ? Report.decimal(share.factor()) : "";
  }

  private String level() {
    return share.association().shares() == Association.SHARES_OF_PARENT
        ? ""
        : decimal(share.level());
  }

  private static String decimal(OptionalDouble number) {
    return number.isPresent() ? Report.decimal(number.getAsDouble()) : "";
  }

  private static String minutes(Map<String, ? extends Number> seconds) {
    return seconds.entrySet().stream()
        .map(tres -> tres.getKey() + "=" + tres.getValue().longValue() / 60)
        .collect(joining(","));
  }
}
