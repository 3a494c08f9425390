package ctldsim.commands.scontrol;

import ctldsim.protocol.accounting.Limit;
import ctldsim.protocol.accounting.LimitUse;
import ctldsim.protocol.accounting.Limits;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The parts of a record of {@code scontrol show assoc_mgr} that set limits beside their use. */
record LimitLines(Limits limits, LimitUse use) {
  private static final long MINUTE = 60;

  /** Such as {@code GrpJobs=5(1)}, with N for no limit. */
  String counted(String name, Limit limit, long used) {
    return name + "=" + amount(limit, "") + "(" + used + ")";
  }

  /** The same, but with nothing after the name if there is no limit. */
  String countedIfSet(String name, Limit limit, long used) {
    return limits.of(limit).isEmpty() ? name + "=" : counted(name, limit, used);
  }

  /** A limit on one job, against which nothing counts. */
  String plain(String name, Limit limit) {
    return limits.of(limit).stream()
        .map(value -> (limit.isPerTres() ? value.tres() + "=" : "") + amount(limit, value.tres()))
        .collect(Collectors.joining(",", name + "=", ""));
  }

  String groupJobs() {
    return counted("GrpJobs", Limit.GRP_JOBS, use.running())
        + " "
        + counted("GrpJobsAccrue", Limit.GRP_JOBS_ACCRUE, use.accruing());
  }

  String groupSubmitAndWall() {
    return counted("GrpSubmitJobs", Limit.GRP_SUBMIT_JOBS, use.submitted())
        + String.format(
            Locale.ROOT,
            " GrpWall=%s(%.2f)",
            amount(Limit.GRP_WALL, ""),
            use.wallSeconds() / MINUTE);
  }

  List<String> groupTres() {
    return List.of(
        byTres("GrpTRES", Limit.GRP_TRES, use.held()),
        byTres("GrpTRESMins", Limit.GRP_TRES_MINUTES, use.minutesUsed()),
        byTres("GrpTRESRunMins", Limit.GRP_TRES_RUN_MINUTES, use.minutesAhead()));
  }

  List<String> ofEachJob() {
    return List.of(
        plain("MaxTRESPJ", Limit.MAX_TRES_PER_JOB),
        plain("MaxTRESPN", Limit.MAX_TRES_PER_NODE),
        plain("MaxTRESMinsPJ", Limit.MAX_TRES_MINUTES_PER_JOB),
        plain("MinPrioThresh", Limit.MIN_PRIO_THRESHOLD));
  }

  /** A QOS's limits for each account or each user. */
  List<String> ofMember(Limit.Scope scope) {
    String suffix = scope == Limit.Scope.ACCOUNT ? "PA" : "PU";
    return List.of(
        String.join(
            " ",
            counted("MaxJobs" + suffix, limit(scope, Limit.Measure.RUNNING_JOBS), use.running()),
            counted(
                "MaxJobsAccrue" + suffix,
                limit(scope, Limit.Measure.ACCRUING_JOBS),
                use.accruing()),
            counted(
                "MaxSubmitJobs" + suffix,
                limit(scope, Limit.Measure.SUBMITTED_JOBS),
                use.submitted())),
        byTres("MaxTRES" + suffix, limit(scope, Limit.Measure.TRES), use.held()),
        byTres(
            "MaxTRESRunMins" + suffix,
            limit(scope, Limit.Measure.MINUTES_AHEAD),
            use.minutesAhead()));
  }

  private static Limit limit(Limit.Scope scope, Limit.Measure measure) {
    return Stream.of(Limit.values())
        .filter(limit -> limit.scope() == scope && limit.measure() == measure)
        .findFirst()
        .orElseThrow();
  }

  private String byTres(String name, Limit limit, Map<String, Long> used) {
    return used.entrySet().stream()
        .map(
            tres ->
                tres.getKey() + "=" + amount(limit, tres.getKey()) + "(" + tres.getValue() + ")")
        .collect(Collectors.joining(",", name + "=", ""));
  }

  /** Durations are in minutes, and memory in MiB. */
  private String amount(Limit limit, String tres) {
    return limits
        .find(limit, tres)
        .map(
            value ->
                Long.toUnsignedString(
                    limit.isDuration() ? value.amount() / MINUTE : value.unsigned()))
        .orElse("N");
  }
}
