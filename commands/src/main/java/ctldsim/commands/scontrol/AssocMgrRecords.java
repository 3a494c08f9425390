package ctldsim.commands.scontrol;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Maps;
import ctldsim.commands.report.Report;
import ctldsim.commands.show.NullText;
import ctldsim.common.conf.PreemptMode;
import ctldsim.common.process.User;
import ctldsim.common.process.Users;
import ctldsim.protocol.accounting.AccountUser;
import ctldsim.protocol.accounting.Association;
import ctldsim.protocol.accounting.AssociationView;
import ctldsim.protocol.accounting.Limit;
import ctldsim.protocol.accounting.LimitUse;
import ctldsim.protocol.accounting.ListLimitUse;
import ctldsim.protocol.accounting.Qos;
import ctldsim.protocol.accounting.QosView;
import ctldsim.protocol.accounting.ShareView;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The lines of {@code scontrol show assoc_mgr} for a user, an association and a QOS. */
final class AssocMgrRecords {
  private final Users users;
  private final boolean oneLine;
  private final Map<Association.Key, AssociationView> associations;

  AssocMgrRecords(Users users, List<AssociationView> all, boolean oneLine) {
    this.users = users;
    this.oneLine = oneLine;
    this.associations = Maps.uniqueIndex(all, AssociationView::key);
  }

  /** The database gives root an empty WCKey, and any other user none. */
  List<String> of(AccountUser user) {
    boolean lacksKey = user.defaultWckey().isEmpty() && !user.name().equals(User.ROOT.name());
    return List.of(
        "UserName="
            + withUid(user.name())
            + " DefAccount="
            + user.defaultAccount()
            + " DefWckey="
            + (lacksKey ? "(null)" : user.defaultWckey())
            + " AdminLevel="
            + user.adminLevel().title());
  }

  List<String> of(ShareView share, LimitUse use) {
    AssociationView view = requireNonNull(associations.get(share.key()));
    LimitLines limits = new LimitLines(view.inForce().limits(), use);
    return ImmutableList.<String>builder()
        .addAll(standing(share, view))
        .add(limits.groupJobs(), limits.groupSubmitAndWall())
        .addAll(limits.groupTres())
        .add(
            String.join(
                " ",
                limits.countedIfSet("MaxJobs", Limit.MAX_JOBS, use.running()),
                limits.countedIfSet("MaxJobsAccrue", Limit.MAX_JOBS_ACCRUE, use.accruing()),
                limits.countedIfSet("MaxSubmitJobs", Limit.MAX_SUBMIT_JOBS, use.submitted()),
                limits.plain("MaxWallPJ", Limit.MAX_WALL)))
        .addAll(limits.ofEachJob())
        .add("Comment=" + NullText.orNull(Strings.emptyToNull(view.own().comment())))
        .build();
  }

  private List<String> standing(ShareView share, AssociationView view) {
    Association.Key key = share.key();
    String parent =
        key.isUser() || share.isRoot() ? "" : view.own().parent() + "(" + view.parentId() + ")";
    return List.of(
        "ClusterName="
            + share.cluster()
            + " Account="
            + key.account()
            + " UserName="
            + (key.isUser() ? withUid(key.user()) : "")
            + " Partition="
            + key.partition()
            + " Priority="
            + view.inForce().priority().orElse(0)
            + " ID="
            + view.id(),
        String.format(
            Locale.ROOT,
            "SharesRaw/Norm/Level/Factor=%d/%.2f/%d/%.2f",
            view.own().rawShares(),
            share.normalizedShares(),
            share.levelShares(),
            key.isUser() ? share.factor() : 0),
        String.format(
            Locale.ROOT,
            "UsageRaw/Norm/Efctv=%.2f/%.2f/%.2f",
            share.usage(),
            share.normalizedUsage().orElse(1),
            share.effectiveUsage()),
        "ParentAccount="
            + parent
            + " Lineage="
            + view.lineage()
            + " DefAssoc="
            + (view.isDefault() ? "Yes" : "No"));
  }

  List<String> of(QosView view, ListLimitUse.OfQos use) {
    Qos qos = view.qos();
    LimitLines limits = new LimitLines(qos.limits(), use.whole());
    return ImmutableList.<String>builder()
        .add(
            "QOS=" + qos.name() + "(" + view.id() + ")",
            "UsageRaw=" + Report.decimal(use.whole().billed()))
        .add(limits.groupJobs() + " " + limits.groupSubmitAndWall())
        .addAll(limits.groupTres())
        .add(limits.plain("MaxWallPJ", Limit.MAX_WALL))
        .addAll(limits.ofEachJob())
        .add((oneLine ? " " : "") + limits.plain("MinTRESPJ", Limit.MIN_TRES_PER_JOB))
        .add(
            "PreemptMode=" + requireNonNullElse(qos.preemptMode(), PreemptMode.OFF),
            "Priority=" + qos.priority())
        .addAll(members(qos, Limit.Scope.ACCOUNT, use.accounts()))
        .addAll(members(qos, Limit.Scope.USER, use.users()))
        .build();
  }

  private List<String> members(Qos qos, Limit.Scope scope, Map<String, LimitUse> members) {
    boolean areUsers = scope == Limit.Scope.USER;
    String kind = areUsers ? "User" : "Account";
    String heading = kind + (oneLine ? " Limits=" : " Limits");
    if (members.isEmpty()) {
      return List.of(heading + (oneLine ? "" : "\n        ") + "No " + kind + "s");
    }
    List<String> lines = new ArrayList<>(List.of(heading));
    members.forEach(
        (name, use) -> {
          String title = areUsers ? withUid(name) : name;
          List<String> limits = new LimitLines(qos.limits(), use).ofMember(scope);
          lines.add(
              oneLine
                  ? title + "={" + String.join(" ", limits) + "}"
                  : "  " + title + "\n        " + String.join("\n        ", limits));
        });
    return lines;
  }

  private String withUid(String name) {
    return name + "(" + users.namedOrNumbered(name).uid() + ")";
  }
}
