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
              "A[ccount]",
              "Account",
              -20,
              "The account, indented by its depth",
              row -> " ".repeat(row.depth) + row.share.key().account())
          .add("C[luster]", "Cluster", 10, "The cluster", row -> row.share.cluster())
          .add(
              "E[ffectvUsage]",
              "EffectvUsage",
              13,
              "Its part of its parent's usage",
              row -> Report.decimal(row.share.effectiveUsage()))
          .add("F[airShare]", "FairShare", 10, "The fair-share factor", ShareRow::factor)
          .add(
              "G[rpTRESMins]",
              "GrpTRESMins",
              30,
              "The limit of that name",
              row -> LimitText.of(row.share.association().limits(), Limit.GRP_TRES_MINUTES))
          .add(
              "G[rpTRESRaw]",
              "GrpTRESRaw",
              30,
              "The TRES-minutes used, after decay",
              row -> minutes(row.share.usedSeconds()))
          .add("I[D]", "ID", 6, "The association's number", row -> row.share.id())
          .add(
              "L[evelFS]",
              "LevelFS",
              10,
              "Its shares over its usage, among its siblings",
              ShareRow::level)
          .add(
              "N[ormShares]",
              "NormShares",
              11,
              "Its part of its siblings' shares",
              row -> Report.decimal(row.share.normalizedShares()))
          .add(
              "N[ormUsage]",
              "NormUsage",
              11,
              "Its part of the cluster's usage",
              row -> decimal(row.share.normalizedUsage()))
          .add(
              "P[artition]",
              "Partition",
              12,
              "The association's partition",
              row -> row.share.key().partition())
          .add(
              "R[awShares]",
              "RawShares",
              10,
              "Its shares",
              row -> row.share.isRoot() ? "" : row.share.association().sharesText())
          .add(
              "R[awUsage]",
              "RawUsage",
              11,
              "Billing times seconds, after decay",
              row -> (long) row.share.usage())
          .add(
              "T[RESRunMins]",
              "TRESRunMins",
              30,
              "The TRES-minutes that its running jobs may still use",
              row -> minutes(row.share.secondsAhead()))
          .add("U[ser]", "User", 10, "The user", row -> row.share.key().user());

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
