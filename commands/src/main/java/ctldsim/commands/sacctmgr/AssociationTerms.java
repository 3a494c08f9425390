package ctldsim.commands.sacctmgr;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import ctldsim.commands.report.Items;
import ctldsim.commands.report.LimitText;
import ctldsim.protocol.accounting.Association;
import ctldsim.protocol.accounting.AssociationSettings;
import ctldsim.protocol.accounting.AssociationSettingsBuilder;
import ctldsim.protocol.accounting.Limit;
import ctldsim.protocol.accounting.NameListEdit;
import java.util.Optional;
import java.util.OptionalLong;

/** Reads what a request sets on associations, and repeats it. */
final class AssociationTerms {
  /** The order in which sacctmgr repeats limits. */
  private static final ImmutableList<Limit> ECHOED =
      ImmutableList.of(
          Limit.GRP_JOBS,
          Limit.GRP_JOBS_ACCRUE,
          Limit.GRP_SUBMIT_JOBS,
          Limit.GRP_TRES,
          Limit.GRP_TRES_MINUTES,
          Limit.GRP_TRES_RUN_MINUTES,
          Limit.GRP_WALL,
          Limit.MAX_JOBS,
          Limit.MAX_JOBS_ACCRUE,
          Limit.MAX_SUBMIT_JOBS,
          Limit.MAX_TRES_PER_JOB,
          Limit.MAX_TRES_PER_NODE,
          Limit.MAX_TRES_MINUTES_PER_JOB,
          Limit.MAX_WALL,
          Limit.MIN_PRIO_THRESHOLD);

  private static final int NAME_WIDTH = 14;

  private final KnownNames known;
  private final AssociationSettingsBuilder settings = AssociationSettings.NONE.toBuilder();

  AssociationTerms(KnownNames known) {
    this.known = known;
  }

  AssociationSettings settings() {
    return settings.build();
  }

  void read(Term term) {
    Optional<LimitKey> key = LimitKey.of(term).filter(each -> !each.limit().isForQosOnly());
    if (key.isPresent()) {
      settings.limits(Items.append(settings.limits(), key.get().changes(term, known)));
    } else if (term.is("F[airShare]|S[hares]")) {
      settings.shares(OptionalLong.of(shares(term)));
    } else if (term.is("Pri[ority]")) {
      settings.priority(OptionalLong.of(term.number("Priority")));
    } else if (term.is("Q[osLevel]")) {
      settings.qos(Optional.of(afterEarlier(known.qosIn(term))));
    } else if (term.is("DefaultQ[OS]")) {
      settings.defaultQos(
          Optional.of(
              term.value().equals("-1")
                  ? ""
                  : known.qosIn(term).names().stream().findFirst().orElse("")));
    } else if (term.is("Com[ment]")) {
      settings.comment(Optional.of(term.lowerCase()));
    } else {
      throw term.unknown();
    }
  }

  /** A dump writes {@code parent} as the largest int. */
  private static long shares(Term term) {
    long shares =
        term.lowerCase().equals("parent") ? Integer.MAX_VALUE : Math.abs(term.number("FairShare"));
    return shares == Integer.MAX_VALUE ? Association.SHARES_OF_PARENT : shares;
  }

  /** {@code QOS+=a QOS-=b} in one request make one change. */
  private NameListEdit afterEarlier(NameListEdit change) {
    return settings
        .qos()
        .filter(unused -> change.isRelative())
        .map(earlier -> new NameListEdit(Items.append(earlier.items(), change.items())))
        .orElse(change);
  }

  void moveUnder(String parent) {
    settings.parent(Optional.of(parent));
  }

  /** Repeats the settings under {@code title}, if there are any. */
  void echo(SacctmgrRun session, String title) {
    if (!settings().isEmpty()) {
      session.say(title);
      echo(session, settings().applyTo(Association.ofAccount("", "")));
    }
  }

  private void echo(SacctmgrRun session, Association given) {
    session.say("Fairshare", NAME_WIDTH, settings.shares().isPresent() ? given.sharesText() : "");
    for (Limit limit : ECHOED) {
      session.say(
          limit == Limit.MAX_JOBS_ACCRUE
              ? "MaxJobsPrioAcc"
              : limit.associationSetting().replace("PerJob", ""),
          limit == Limit.GRP_JOBS_ACCRUE ? QosTerms.NAME_WIDTH : NAME_WIDTH,
          LimitText.of(given.limits(), limit));
    }
    session.say("Parent", NAME_WIDTH, given.parent());
    given
        .priority()
        .ifPresent(priority -> session.say("Priority", NAME_WIDTH, Long.toString(priority)));
    session.say("QOS", NAME_WIDTH, String.join(",", given.qos()));
    session.say("DefQOS", NAME_WIDTH, Strings.nullToEmpty(given.defaultQos()));
    session.say("Comment", NAME_WIDTH, given.comment());
  }
}
