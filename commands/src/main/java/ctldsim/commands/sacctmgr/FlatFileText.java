package ctldsim.commands.sacctmgr;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import ctldsim.commands.report.LimitText;
import ctldsim.commands.report.Report;
import ctldsim.commands.show.Words;
import ctldsim.protocol.accounting.AccountUser;
import ctldsim.protocol.accounting.Association;
import ctldsim.protocol.accounting.AssociationView;
import ctldsim.protocol.accounting.Limit;
import ctldsim.protocol.accounting.Limits;
import ctldsim.protocol.accounting.Qos;
import java.util.List;
import java.util.Objects;

/** The lines of a dump, with the settings in the order in which Slurm writes them. */
final class FlatFileText {
  private static final List<String> QOS_LIMITS_BEFORE_FACTOR =
      Words.of("GrpJobsAccrue,GrpJobs,GrpSubmitJobs,GrpTRES,GrpTRESMins,GrpTRESRunMins,GrpWall");
  private static final List<String> QOS_LIMITS_AFTER_FACTOR =
      Words.of(
          "MaxJobsPA,MaxJobsPU,MaxJobsAccruePA,MaxJobsAccruePU,MaxSubmitJobsPA,MaxSubmitJobsPU,"
              + "MaxTRESMinsPerJob,MaxTRESPerAccount,MaxTRESPerJob,MaxTRESPerNode,MaxTRESPerUser,"
              + "MaxTRESRunMinsPerAccount,MaxTRESRunMinsPerUser,MaxWallDurationPerJob,MinPrioThresh,MinTRESPerJob");
  private static final List<String> ASSOCIATION_LIMITS =
      Words.of(
          "GrpTRESMins,GrpTRESRunMins,GrpTRES,GrpJobs,GrpJobsAccrue,GrpSubmitJobs,GrpWall,"
              + "MaxTRESMinsPerJob,MaxTRESPerJob,MaxTRESPerNode,MaxJobs,MaxJobsAccrue,MaxSubmitJobs,"
              + "MaxWallDurationPerJob,MinPrioThresh");

  private final StringBuilder line = new StringBuilder();

  private FlatFileText(String title, String name) {
    line.append(title).append(" - '").append(name).append('\'');
  }

  static String of(Qos qos) {
    FlatFileText text = new FlatFileText("QOS", qos.name());
    text.quoted("Description", qos.description());
    text.quoted("Flags", QosTerms.flagsOf(qos));
    text.plain("GraceTime", qos.graceTime() == 0 ? "" : qos.graceTime());
    text.limits(QOS_LIMITS_BEFORE_FACTOR, qos.limits());
    qos.limitFactor().ifPresent(factor -> text.plain("LimitFactor", Report.decimal(factor)));
    text.limits(QOS_LIMITS_AFTER_FACTOR, qos.limits());
    text.quoted("Preempt", String.join(",", qos.preempts()));
    text.quoted("PreemptMode", Ascii.toLowerCase(Objects.toString(qos.preemptMode(), "")));
    qos.preemptExemptTime().ifPresent(seconds -> text.plain("PreemptExemptTime", seconds));
    text.plain("Priority", qos.priority() == 0 ? "" : qos.priority());
    text.plain("UsageFactor", qos.usageFactor() == 1 ? "" : Report.decimal(qos.usageFactor()));
    qos.usageThreshold().ifPresent(least -> text.plain("UsageThreshold", Report.decimal(least)));
    return text.line.toString();
  }

  static String ofCluster(String name, Association root) {
    return new FlatFileText("Cluster", name).endingWith(root);
  }

  static String ofParent(String account) {
    return new FlatFileText("Parent", account).line.toString();
  }

  static String of(AssociationView view) {
    AccountUser user = view.user().orElse(null);
    if (user == null) {
      FlatFileText text = new FlatFileText("Account", view.account().name());
      // Slurm leaves these out under UsersAreCoords, and the flag too: see sacctmgr-dump.yaml.
      if (!view.account().usersAreCoords()) {
        text.quoted("Description", view.account().description());
        text.quoted("Organization", view.account().organization());
      }
      return text.endingWith(view.own());
    }
    FlatFileText text = new FlatFileText("User", user.name());
    text.quoted("Partition", view.key().partition());
    text.quoted("DefaultAccount", user.defaultAccount());
    text.quoted("DefaultWCKey", user.defaultWckey());
    text.quoted(
        "AdminLevel",
        user.adminLevel() == AccountUser.AdminLevel.NONE ? "" : user.adminLevel().title());
    text.quoted("Coordinator", String.join(",", user.coordinates()));
    text.quoted("WCKeys", String.join(",", user.wckeys()));
    text.quoted("Comment", view.own().comment());
    return text.endingWith(view.own());
  }

  private String endingWith(Association own) {
    quoted("DefaultQOS", Strings.nullToEmpty(own.defaultQos()));
    plain("Fairshare", own.rawShares());
    limits(ASSOCIATION_LIMITS, own.limits());
    own.priority().ifPresent(priority -> plain("Priority", priority));
    quoted("QOS", String.join(",", own.qos()));
    return line.toString();
  }

  /** Durations are written in minutes. */
  private void limits(List<String> names, Limits limits) {
    if (limits.values().isEmpty()) {
      return;
    }
    for (String name : names) {
      Limit limit = LimitKey.of(Term.of(name + "=")).orElseThrow().limit();
      if (limit.isDuration()) {
        limits.of(limit).forEach(value -> plain(name, value.amount() / 60));
      } else {
        plain(name, LimitText.of(limits, limit));
      }
    }
  }

  private void quoted(String key, String value) {
    plain(key, value.isEmpty() ? "" : "'" + value + "'");
  }

  private void plain(String key, Object value) {
    if (!value.equals("")) {
      line.append(':').append(key).append('=').append(value);
    }
  }
}
