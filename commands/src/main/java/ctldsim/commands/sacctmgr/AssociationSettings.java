package ctldsim.commands.sacctmgr;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import ctldsim.commands.CommandFailure;
import ctldsim.protocol.accounting.Association;
import ctldsim.protocol.accounting.Limit;
import ctldsim.protocol.accounting.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** What a request sets on associations. */
final class AssociationSettings {
  static final String LOSES_DEFAULT_QOS =
      "This request would make it so some associations would not have access to their default qos.";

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
  private final List<UnaryOperator<Association>> changes = new ArrayList<>();
  private boolean setsShares;

  AssociationSettings(SacctmgrRun session) {
    this.session = session;
  }

  boolean isEmpty() {
    return changes.isEmpty();
  }

  void read(Term term) {
    Optional<LimitKey> key = LimitKey.of(term).filter(each -> !each.limit().isForQosOnly());
    if (key.isPresent()) {
      UnaryOperator<Limits> change = key.get().change(term, session.trackedTres());
      changes.add(old -> old.toBuilder().limits(change.apply(old.limits())).build());
    } else if (term.is("FairShare/1 Shares/1")) {
      long shares =
          term.lowerCase().equals("parent")
              ? Association.SHARES_OF_PARENT
              : Math.abs(term.number("FairShare"));
      setsShares = true;
      changes.add(old -> old.toBuilder().shares(shares).build());
    } else if (term.is("Priority/3")) {
      long priority = term.number("Priority");
      changes.add(
          old ->
              old.toBuilder()
                  .priority(priority < 0 ? OptionalLong.empty() : OptionalLong.of(priority))
                  .build());
    } else if (term.is("QosLevel/1")) {
      List<String> items = session.qosIn(term);
      changes.add(old -> old.toBuilder().qos(qosAfter(old, items)).build());
    } else if (term.is("DefaultQOS/8")) {
      String name =
          term.value().equals("-1") ? null : Iterables.getFirst(session.qosIn(term), null);
      changes.add(old -> old.withDefaultQos(name));
    } else {
      throw LimitKey.unknown(term);
    }
  }

  /**
   * Changes to an inherited list are kept as changes, so that it goes on following its parent's.
   */
  private static ImmutableSet<String> qosAfter(Association old, List<String> items) {
    if (old.listsQos()
        || items.isEmpty()
        || items.stream().anyMatch(item -> !item.matches("[+-].*"))) {
      return SacctmgrRun.edit(old.qos(), items);
    }
    Set<String> next = new TreeSet<>(old.qos());
    for (String item : items) {
      next.removeIf(known -> known.substring(1).equals(item.substring(1)));
      next.add(item);
    }
    return ImmutableSet.copyOf(next);
  }

  Association applyTo(Association association) {
    Association next = association;
    for (UnaryOperator<Association> change : changes) {
      next = change.apply(next);
    }
    return next;
  }

  /** Whether each of {@code changed} may use its own default QOS. */
  boolean keepsDefaultQos(List<Association> changed) {
    return changed.stream()
        .map(session.database()::preview)
        .allMatch(each -> each.defaultQos() == null || each.qos().contains(each.defaultQos()));
  }

  /** Repeats the settings under {@code title}, if there are any. {@code parent} may be empty. */
  void echo(String title, String parent) {
    if (isEmpty() && parent.isEmpty()) {
      return;
    }
    Association given = applyTo(Association.ofAccount("", ""));
    session.say(title);
    session.say("Fairshare", NAME_WIDTH, setsShares ? given.sharesText() : "");
    for (Limit limit : ECHOED) {
      session.say(
          limit.associationSetting().replace("PerJob", ""),
          NAME_WIDTH,
          LimitKey.textOf(given.limits(), limit));
    }
    session.say("Parent", NAME_WIDTH, parent);
    given
        .priority()
        .ifPresent(priority -> session.say("Priority", NAME_WIDTH, Long.toString(priority)));
    session.say("QOS", NAME_WIDTH, String.join(",", given.qos()));
    session.say("DefQOS", NAME_WIDTH, Strings.nullToEmpty(given.defaultQos()));
  }

  /** Applies the settings to {@code targets}, and then does the {@code rest} of the request. */
  int modify(List<Association> targets, Function<Association, String> line, Runnable rest) {
    if (targets.isEmpty()) {
      return session.decline("  Nothing modified");
    }
    List<Association> changed = targets.stream().map(this::applyTo).toList();
    if (!keepsDefaultQos(changed)) {
      throw CommandFailure.plain(1, " Error with request: " + LOSES_DEFAULT_QOS);
    }
    targets.forEach(target -> session.say(line.apply(target)));
    return session.commit(
        () -> {
          changed.forEach(session.database()::put);
          rest.run();
        });
  }

  void moveUnder(String parent) {
    changes.add(old -> old.toBuilder().parent(parent).build());
  }
}
