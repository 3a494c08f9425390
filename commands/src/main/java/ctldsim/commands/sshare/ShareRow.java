package ctldsim.commands.sshare;

import static java.util.stream.Collectors.joining;

import ctldsim.commands.report.Report;
import ctldsim.commands.sacctmgr.TresLimits;
import ctldsim.controller.Controller;
import ctldsim.controller.priority.AssociationShare;
import ctldsim.controller.priority.FairShare;
import ctldsim.controller.slurmdbd.AccountingDatabase;
import ctldsim.controller.slurmdbd.DecayedUsage;
import ctldsim.protocol.accounting.Association;
import ctldsim.protocol.accounting.Limit;
import java.util.function.ToLongFunction;

/**
 * One association, as sshare prints it.
 *
 * @param depth how far its account is indented
 */
record ShareRow(Controller controller, Association association, int depth) {
  static final Report<ShareRow> FIELDS =
      new Report<ShareRow>()
          .add(
              "Account",
              "Account",
              -20,
              "The account, indented by its depth",
              row -> " ".repeat(row.depth) + row.key().account())
          .add("Cluster", "Cluster", 10, "The cluster", row -> row.database().clusterName())
          .add(
              "EffectvUsage",
              "EffectvUsage",
              13,
              "Its part of its parent's usage",
              row -> Report.decimal(row.isRoot() ? 1 : row.standing().effectiveUsage()))
          .add("FairShare", "FairShare", 10, "The fair-share factor", ShareRow::factor)
          .add(
              "GrpTRESMins",
              "GrpTRESMins",
              30,
              "The limit of that name",
              row -> TresLimits.text(row.association.limits(), Limit.GRP_TRES_MINUTES))
          .add(
              "GrpTRESRaw",
              "GrpTRESRaw",
              30,
              "The TRES-minutes used, after decay",
              row -> row.perTres(tres -> (long) row.usage().tresSeconds(tres) / 60))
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
              row -> Report.decimal(row.fairShare().normalizedShares(row.association)))
          .add(
              "NormUsage",
              "NormUsage",
              11,
              "Its part of the cluster's usage",
              row -> row.isRoot() ? "" : Report.decimal(row.standing().normalizedUsage()))
          .add(
              "Partition",
              "Partition",
              12,
              "The association's partition",
              row -> row.key().partition())
          .add(
              "RawShares",
              "RawShares",
              10,
              "Its shares",
              row -> row.isRoot() ? "" : row.association.sharesText())
          .add(
              "RawUsage",
              "RawUsage",
              11,
              "Billing times seconds, after decay",
              row -> (long) row.usage().billed())
          .add(
              "TRESRunMins",
              "TRESRunMins",
              30,
              "The TRES-minutes that its running jobs may still use",
              row -> row.perTres(row::minutesAhead))
          .add("User", "User", 10, "The user", row -> row.key().user())
          .notModelled("ID");

  private Association.Key key() {
    return association.key();
  }

  private boolean isRoot() {
    return key().equals(Association.Key.ROOT);
  }

  private AccountingDatabase database() {
    return controller.accounting().database();
  }

  private FairShare fairShare() {
    return controller.priorities().fairShare();
  }

  private AssociationShare standing() {
    return fairShare().standingOf(key());
  }

  private DecayedUsage usage() {
    return database().usage().of(key());
  }

  private String factor() {
    return key().isUser() ? Report.decimal(standing().factor()) : "";
  }

  private String level() {
    boolean hasNone = isRoot() || association.shares() == Association.SHARES_OF_PARENT;
    return hasNone ? "" : Report.decimal(standing().level());
  }

  private long minutesAhead(String tres) {
    return controller.accounting().minutesAhead(key(), tres);
  }

  private String perTres(ToLongFunction<String> amount) {
    return controller.tresCatalog().tracked().stream()
        .map(tres -> tres + "=" + amount.applyAsLong(tres))
        .collect(joining(","));
  }
}
