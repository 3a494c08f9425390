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
          Limit.GRP_SUBMIT_JOBS,
          Limit.GRP_TRES,
          Limit.GRP_TRES_MINUTES,
          Limit.GRP_TRES_RUN_MINUTES,
          Limit.GRP_WALL,
          Limit.MAX_JOBS,
          Limit.MAX_SUBMIT_JOBS,
          Limit.MAX_TRES_PER_JOB,
          Limit.MAX_TRES_PER_NODE,
          Limit.MAX_TRES_MINUTES_PER_JOB,
          Limit.MAX_WALL);

  private static final int NAME_WIDTH = 14;

  private final SacctmgrRun session;
  private final AssociationSettingsBuilder settings = AssociationSettings.NONE.toBuilder();

  AssociationTerms(SacctmgrRun session) {
    this.session = session;
  }

  AssociationSettings settings() {
    return settings.build();
  }

  void read(Term term) {
    Optional<LimitKey> key = LimitKey.of(term).filter(each -> !each.limit().isForQosOnly());
    if (key.isPresent()) {
      settings.limits(Items.append(settings.limits(), key.get().changes(term, session)));
    } else if (term.is("F[airShare]|S[hares]")) {
      settings.shares(
          OptionalLong.of(
              term.lowerCase().equals("parent")
                  ? Association.SHARES_OF_PARENT
                  : Math.abs(term.number("FairShare"))));
    } else if (term.is("Pri[ority]")) {
      settings.priority(OptionalLong.of(term.number("Priority")));
    } else if (term.is("Q[osLevel]")) {
      settings.qos(Optional.of(afterEarlier(session.qosIn(term))));
    } else if (term.is("DefaultQ[OS]")) {
      settings.defaultQos(
          Optional.of(
              term.value().equals("-1")
                  ? ""
                  : session.qosIn(term).names().stream().findFirst().orElse("")));
    } else {
      throw LimitKey.unknown(term);
    }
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
  void echo(String title) {
    if (!settings().isEmpty()) {
      session.say(title);
      echo(settings().applyTo(Association.ofAccount("", "")));
    }
  }

  private void echo(Association given) {
    session.say("Fairshare", NAME_WIDTH, settings.shares().isPresent() ? given.sharesText() : "");
    for (Limit limit : ECHOED) {
      session.say(
          limit.associationSetting().replace("PerJob", ""),
          NAME_WIDTH,
          LimitText.of(given.limits(), limit));
    }
    session.say("Parent", NAME_WIDTH, given.parent());
    given
        .priority()
        .ifPresent(priority -> session.say("Priority", NAME_WIDTH, Long.toString(priority)));
    session.say("QOS", NAME_WIDTH, String.join(",", given.qos()));
    session.say("DefQOS", NAME_WIDTH, Strings.nullToEmpty(given.defaultQos()));
  }
}
