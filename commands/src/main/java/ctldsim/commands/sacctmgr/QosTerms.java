package ctldsim.commands.sacctmgr;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.getopt.Keyword;
import ctldsim.commands.report.Items;
import ctldsim.commands.report.LimitText;
import ctldsim.commands.show.Words;
import ctldsim.common.error.NotModelledException;
import ctldsim.common.format.SlurmTime;
import ctldsim.protocol.accounting.Limit;
import ctldsim.protocol.accounting.NameListEdit;
import ctldsim.protocol.accounting.Qos;
import ctldsim.protocol.accounting.QosPreemptMode;
import ctldsim.protocol.accounting.QosSettings;
import ctldsim.protocol.accounting.QosSettingsBuilder;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** Reads what a request sets on a QOS, and repeats it. */
final class QosTerms {
  private static final Keyword FLAGS_NOT_MODELLED = new Keyword("Rel[ative]");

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
          Limit.MAX_JOBS_ACCRUE_PER_ACCOUNT,
          Limit.MAX_JOBS_ACCRUE,
          Limit.MAX_JOBS_PER_ACCOUNT,
          Limit.MAX_JOBS,
          Limit.MAX_SUBMIT_JOBS_PER_ACCOUNT,
          Limit.MAX_SUBMIT_JOBS,
          Limit.MAX_TRES_PER_ACCOUNT,
          Limit.MAX_TRES_PER_JOB,
          Limit.MAX_TRES_PER_NODE,
          Limit.MAX_TRES_PER_USER,
          Limit.MIN_PRIO_THRESHOLD,
          Limit.MIN_TRES_PER_JOB,
          Limit.MAX_TRES_MINUTES_PER_JOB,
          Limit.MAX_TRES_RUN_MINUTES_PER_ACCOUNT,
          Limit.MAX_TRES_RUN_MINUTES_PER_USER,
          Limit.MAX_WALL);

  static final int NAME_WIDTH = 25;

  private final KnownNames known;
  private final QosSettingsBuilder settings = QosSettings.NONE.toBuilder();

  QosTerms(KnownNames known) {
    this.known = known;
  }

  QosSettings settings() {
    return settings.build();
  }

  void read(Term term) {
    Optional<LimitKey> key = LimitKey.of(term);
    if (key.isPresent()) {
      settings.limits(Items.append(settings.limits(), key.get().changes(term, known)));
    } else if (term.is("D[escription]")) {
      settings.description(Optional.of(term.lowerCase()));
    } else if (term.is("Fl[ags]")) {
      settings.flags(Items.append(settings.flags(), ImmutableList.of(flags(term))));
    } else if (term.is("Gra[ceTime]")) {
      settings.graceTime(OptionalLong.of(Math.max(0, term.number("GraceTime"))));
    } else if (term.is("Preempt")) {
      settings.preempts(Items.append(settings.preempts(), ImmutableList.of(known.qosIn(term))));
    } else if (term.is("PreemptM[ode]")) {
      settings.preemptMode(Optional.of(preemptMode(term)));
    } else if (term.is("PreemptE[xemptTime]")) {
      settings.preemptExemptTime(
          OptionalLong.of(term.seconds("PreemptExemptTime", SlurmTime::parseSeconds)));
    } else if (term.is("Pri[ority]")) {
      settings.priority(OptionalLong.of(Math.max(0, term.number("Priority"))));
    } else if (term.is("UsageF[actor]")) {
      double factor = term.fraction("UsageFactor");
      settings.usageFactor(OptionalDouble.of(factor < 0 ? 1 : factor));
    } else if (term.is("UsageT[hreshold]")) {
      settings.usageThreshold(OptionalDouble.of(term.fraction("UsageThreshold")));
    } else if (term.is("LimitF[actor]")) {
      settings.limitFactor(OptionalDouble.of(term.fraction("LimitFactor")));
    } else {
      throw term.unknown();
    }
  }

  private static NameListEdit flags(Term term) {
    List<String> words = term.value().equals("-1") ? ImmutableList.of() : Words.of(term.value());
    return term.listChange(Lists.transform(words, word -> flag(term, word).name()));
  }

  private static Qos.Flag flag(Term term, String word) {
    if (FLAGS_NOT_MODELLED.matches(word)) {
      throw new NotModelledException("the QOS flag " + word);
    }
    return Stream.of(Qos.Flag.values())
        .filter(flag -> Keyword.byFirstLetter(flag.word()).matches(word))
        .findFirst()
        .orElseThrow(term::unknown);
  }

  private static QosPreemptMode preemptMode(Term term) {
    return QosPreemptMode.parse(term.value())
        .orElseThrow(() -> CommandFailure.plain(1, " Bad Preempt Mode given: " + term.word()));
  }

  static String flagsOf(Qos qos) {
    return qos.flags().stream().sorted().map(Qos.Flag::word).collect(joining(","));
  }

  /** Repeats the settings, as they come out on a new QOS of that name. */
  void echo(SacctmgrRun session, String qosName) {
    Qos qos = settings().applyTo(Qos.named(qosName));
    session.say(" Settings");
    session.say("Description", 15, qos.description());
    session.say("Flags", NAME_WIDTH, flagsOf(qos));
    session.say(
        "GraceTime", NAME_WIDTH, qos.graceTime() == 0 ? "" : Long.toString(qos.graceTime()));
    for (Limit limit : ECHOED) {
      String name =
          limit.setting().replace("MinsPerJob", "Mins").replace("RunMinsPer", "RUNMinsPer");
      session.say(
          name,
          limit == Limit.MAX_JOBS ? name.length() + 1 : NAME_WIDTH,
          LimitText.of(qos.limits(), limit));
    }
    session.say("Preempt", NAME_WIDTH, String.join(",", qos.preempts()));
    session.say("PreemptMode", NAME_WIDTH, Objects.toString(qos.preemptMode(), ""));
    qos.preemptExemptTime()
        .ifPresent(time -> session.say("PreemptExemptTime", NAME_WIDTH, SlurmTime.padded(time)));
    session.say("Priority", NAME_WIDTH, qos.priority() == 0 ? "" : Long.toString(qos.priority()));
    session.say(
        "UsageFactor", NAME_WIDTH, qos.usageFactor() == 1 ? "" : fraction(qos.usageFactor()));
    qos.usageThreshold()
        .ifPresent(value -> session.say("UsageThreshold", NAME_WIDTH, fraction(value)));
    qos.limitFactor().ifPresent(value -> session.say("LimitFactor", NAME_WIDTH, fraction(value)));
  }

  private static String fraction(double value) {
    return String.format(Locale.ROOT, "%.4f", value);
  }
}
