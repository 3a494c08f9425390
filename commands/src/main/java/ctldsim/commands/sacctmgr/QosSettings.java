package ctldsim.commands.sacctmgr;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Sets;
import com.google.common.primitives.Doubles;
import ctldsim.commands.report.Keyword;
import ctldsim.commands.show.Words;
import ctldsim.common.conf.PreemptMode;
import ctldsim.common.error.NotModelledException;
import ctldsim.common.format.SlurmTime;
import ctldsim.protocol.accounting.Limit;
import ctldsim.protocol.accounting.Limits;
import ctldsim.protocol.accounting.Qos;
import ctldsim.protocol.accounting.QosBuilder;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a request sets on a QOS. */
final class QosSettings {
  private static final Keyword FLAGS_NOT_MODELLED =
      new Keyword("EnforceUsageThreshold NoReserve Relative UsageFactorSafe");

  /** The order in which sacctmgr repeats limits. */
  private static final ImmutableList<Limit> ECHOED =
      ImmutableList.of(
          Limit.GRP_JOBS,
          Limit.GRP_SUBMIT_JOBS,
          Limit.GRP_TRES,
          Limit.GRP_TRES_MINUTES,
          Limit.GRP_TRES_RUN_MINUTES,
          Limit.GRP_WALL,
          Limit.MAX_JOBS_PER_ACCOUNT,
          Limit.MAX_JOBS,
          Limit.MAX_SUBMIT_JOBS_PER_ACCOUNT,
          Limit.MAX_SUBMIT_JOBS,
          Limit.MAX_TRES_PER_ACCOUNT,
          Limit.MAX_TRES_PER_JOB,
          Limit.MAX_TRES_PER_NODE,
          Limit.MAX_TRES_PER_USER,
          Limit.MIN_TRES_PER_JOB,
          Limit.MAX_TRES_MINUTES_PER_JOB,
          Limit.MAX_TRES_RUN_MINUTES_PER_ACCOUNT,
          Limit.MAX_TRES_RUN_MINUTES_PER_USER,
          Limit.MAX_WALL);

  private static final int NAME_WIDTH = 25;

  private final SacctmgrRun session;
  private final List<UnaryOperator<QosBuilder>> changes = new ArrayList<>();

  QosSettings(SacctmgrRun session) {
    this.session = session;
  }

  void read(Term term) {
    changes.add(changeFor(term));
  }

  private UnaryOperator<QosBuilder> changeFor(Term term) {
    Optional<LimitKey> key = LimitKey.of(term);
    if (key.isPresent()) {
      UnaryOperator<Limits> change = key.get().change(term, session.trackedTres());
      return qos -> qos.limits(change.apply(qos.limits()));
    } else if (term.is("Description")) {
      return qos -> qos.description(term.lowerCase());
    } else if (term.is("Flags/2")) {
      return flags(term);
    } else if (term.is("GraceTime/3")) {
      long grace = Math.max(0, term.number("GraceTime"));
      return qos -> qos.graceTime(grace);
    } else if (term.is("Preempt/7")) {
      List<String> items = session.qosIn(term);
      return qos -> qos.preempts(SacctmgrRun.edit(qos.preempts(), items));
    } else if (term.is("PreemptMode/8")) {
      PreemptMode mode = preemptMode(term);
      return qos -> qos.build().withPreemptMode(mode).toBuilder();
    } else if (term.is("PreemptExemptTime/8")) {
      long seconds = term.seconds("PreemptExemptTime", SlurmTime::parseSeconds);
      return qos ->
          qos.preemptExemptTime(seconds < 0 ? OptionalLong.empty() : OptionalLong.of(seconds));
    } else if (term.is("Priority/3")) {
      long priority = Math.max(0, term.number("Priority"));
      return qos -> qos.priority(priority);
    } else if (term.is("UsageFactor/6")) {
      Double factor = Doubles.tryParse(term.value());
      if (factor == null || !Double.isFinite(factor)) {
        throw term.refused("Invalid value for UsageFactor (" + term.value() + ")");
      }
      return qos -> qos.usageFactor(factor < 0 ? 1 : factor);
    }
    throw LimitKey.unknown(term);
  }

  private static UnaryOperator<QosBuilder> flags(Term term) {
    Set<Qos.Flag> given = EnumSet.noneOf(Qos.Flag.class);
    for (String word :
        term.value().equals("-1") ? ImmutableList.<String>of() : Words.of(term.value())) {
      if (FLAGS_NOT_MODELLED.matches(word)) {
        throw new NotModelledException("the QOS flag " + word);
      }
      given.add(
          Stream.of(Qos.Flag.values())
              .filter(flag -> new Keyword(flag.word()).matches(word))
              .findFirst()
              .orElseThrow(term::unknown));
    }
    return qos ->
        qos.flags(
            Sets.immutableEnumSet(
                switch (term.sign()) {
                  case "+" -> Sets.union(qos.flags(), given);
                  case "-" -> Sets.difference(qos.flags(), given);
                  default -> given;
                }));
  }

  /** For a QOS, OFF is no mode of its own: like CLUSTER, it leaves the matter to slurm.conf. */
  private static @Nullable PreemptMode preemptMode(Term term) {
    return switch (term.lowerCase()) {
      case "cancel" -> PreemptMode.CANCEL;
      case "requeue" -> PreemptMode.REQUEUE;
      case "cluster", "off" -> null;
      default ->
          throw term.lowerCase().matches(".*(suspend|gang|within|priority).*")
              ? new NotModelledException("a QOS with " + term.word())
              : term.unknown();
    };
  }

  Qos applyTo(Qos qos) {
    QosBuilder next = qos.toBuilder();
    for (UnaryOperator<QosBuilder> change : changes) {
      next = change.apply(next);
    }
    return next.build();
  }

  static String flagsOf(Qos qos) {
    return qos.flags().stream().map(Qos.Flag::word).sorted().collect(joining(","));
  }

  /** Repeats what is set on a new QOS. */
  void echo(Qos qos) {
    session.say("Flags", NAME_WIDTH, flagsOf(qos));
    session.say(
        "GraceTime", NAME_WIDTH, qos.graceTime() == 0 ? "" : Long.toString(qos.graceTime()));
    for (Limit limit : ECHOED) {
      String name = limit.setting().replace("MinsPerJob", "Mins");
      session.say(
          name,
          limit == Limit.MAX_JOBS ? name.length() + 1 : NAME_WIDTH,
          LimitKey.textOf(qos.limits(), limit));
    }
    session.say("Preempt", NAME_WIDTH, String.join(",", qos.preempts()));
    session.say("PreemptMode", NAME_WIDTH, Objects.toString(qos.preemptMode(), ""));
    qos.preemptExemptTime()
        .ifPresent(time -> session.say("PreemptExemptTime", NAME_WIDTH, SlurmTime.padded(time)));
    session.say("Priority", NAME_WIDTH, qos.priority() == 0 ? "" : Long.toString(qos.priority()));
    session.say(
        "UsageFactor",
        NAME_WIDTH,
        qos.usageFactor() == 1 ? "" : String.format(Locale.ROOT, "%.4f", qos.usageFactor()));
  }
}
