package ctldsim.commands.sacctmgr;

import com.google.common.collect.ImmutableList;
import ctldsim.commands.report.LimitText;
import ctldsim.common.format.SlurmTime;
import ctldsim.protocol.accounting.Limit;
import ctldsim.protocol.accounting.LimitChange;
import ctldsim.protocol.accounting.Limits;
import java.util.List;
import java.util.Optional;

/**
 * One of sacctmgr's names for a limit, as a setting and as a field.
 *
 * @param tres the TRES that an old name such as GrpCPUs stands for; empty for the others
 */
record LimitKey(String form, String header, int width, Limit limit, String tres) {

  /** A name that is cut short means the first of these that it fits. */
  static final ImmutableList<LimitKey> ALL =
      ImmutableList.of(
          new LimitKey("GrpCPU[s]", "GrpCPUs", 8, Limit.GRP_TRES, "cpu"),
          new LimitKey("GrpCPUM[ins]", "GrpCPUMins", 11, Limit.GRP_TRES_MINUTES, "cpu"),
          new LimitKey("GrpCPUR[unMins]", "GrpCPURunMins", 13, Limit.GRP_TRES_RUN_MINUTES, "cpu"),
          new LimitKey("GrpTRES", "GrpTRES", 13, Limit.GRP_TRES, ""),
          new LimitKey("GrpTRES[Mins]", "GrpTRESMins", 13, Limit.GRP_TRES_MINUTES, ""),
          new LimitKey("GrpTRES[RunMins]", "GrpTRESRunMins", 13, Limit.GRP_TRES_RUN_MINUTES, ""),
          new LimitKey("GrpJ[obs]", "GrpJobs", 7, Limit.GRP_JOBS, ""),
          new LimitKey("GrpJobsA[ccrue]", "GrpJobsAccrue", 13, Limit.GRP_JOBS_ACCRUE, ""),
          new LimitKey("GrpM[emory]", "GrpMem", 7, Limit.GRP_TRES, "mem"),
          new LimitKey("GrpN[odes]", "GrpNodes", 8, Limit.GRP_TRES, "node"),
          new LimitKey("GrpS[ubmitJobs]", "GrpSubmit", 9, Limit.GRP_SUBMIT_JOBS, ""),
          new LimitKey("GrpW[all]", "GrpWall", 11, Limit.GRP_WALL, ""),
          new LimitKey(
              "MaxCPUM[insPerJob]", "MaxCPUMins", 11, Limit.MAX_TRES_MINUTES_PER_JOB, "cpu"),
          new LimitKey("MaxCPUs[PerJob]", "MaxCPUs", 8, Limit.MAX_TRES_PER_JOB, "cpu"),
          new LimitKey(
              "MaxCPUsPerU[ser]|MaxCPUsPU", "MaxCPUsPU", 9, Limit.MAX_TRES_PER_USER, "cpu"),
          new LimitKey("MaxTRES[PerJob]|MaxTRESPJ", "MaxTRES", 13, Limit.MAX_TRES_PER_JOB, ""),
          new LimitKey(
              "MaxTRESPerN[ode]|MaxTRESPN", "MaxTRESPerNode", 14, Limit.MAX_TRES_PER_NODE, ""),
          new LimitKey(
              "MaxTRESM[insPerJob]|MaxTRESMinsPJ",
              "MaxTRESMins",
              13,
              Limit.MAX_TRES_MINUTES_PER_JOB,
              ""),
          new LimitKey(
              "MaxTRESPerA[ccount]|MaxTRESPerA[cct]|MaxTRESPA",
              "MaxTRESPA",
              13,
              Limit.MAX_TRES_PER_ACCOUNT,
              ""),
          new LimitKey("MaxTRESPerU[ser]|MaxTRESPU", "MaxTRESPU", 13, Limit.MAX_TRES_PER_USER, ""),
          new LimitKey(
              "MaxTRESRunMinsPerA[ccount]|MaxTRESRunMinsPA",
              "MaxTRESRunMinsPA",
              16,
              Limit.MAX_TRES_RUN_MINUTES_PER_ACCOUNT,
              ""),
          new LimitKey(
              "MaxTRESR[unMinsPerUser]|MaxTRESR[unMinsPU]",
              "MaxTRESRunMinsPU",
              16,
              Limit.MAX_TRES_RUN_MINUTES_PER_USER,
              ""),
          new LimitKey("MaxJ[obs]", "MaxJobs", 7, Limit.MAX_JOBS, ""),
          new LimitKey(
              "MaxJobsPerA[ccount]|MaxJobsPerA[cct]|MaxJobsPA",
              "MaxJobsPA",
              9,
              Limit.MAX_JOBS_PER_ACCOUNT,
              ""),
          new LimitKey("MaxJobsPerU[ser]|MaxJobsPU", "MaxJobsPU", 9, Limit.MAX_JOBS, ""),
          new LimitKey("MaxJobsA[ccrue]", "MaxJobsAccrue", 13, Limit.MAX_JOBS_ACCRUE, ""),
          new LimitKey(
              "MaxJobsAccruePerA[ccount]|MaxJobsAccruePerA[cct]|MaxJobsAccruePA",
              "MaxJobsAccruePA",
              15,
              Limit.MAX_JOBS_ACCRUE_PER_ACCOUNT,
              ""),
          new LimitKey(
              "MaxJobsAccruePerU[ser]|MaxJobsAccruePU",
              "MaxJobsAccruePU",
              15,
              Limit.MAX_JOBS_ACCRUE,
              ""),
          new LimitKey("MaxN[odesPerJob]", "MaxNodes", 8, Limit.MAX_TRES_PER_JOB, "node"),
          new LimitKey(
              "MaxNodesPerU[ser]|MaxNodesPU", "MaxNodesPU", 10, Limit.MAX_TRES_PER_USER, "node"),
          new LimitKey("MaxS[ubmitJobs]", "MaxSubmit", 9, Limit.MAX_SUBMIT_JOBS, ""),
          new LimitKey(
              "MaxSubmitJobsPerA[ccount]|MaxSubmitJobsPerA[cct]|MaxSubmitJobsPA|MaxSubmitPA",
              "MaxSubmitPA",
              11,
              Limit.MAX_SUBMIT_JOBS_PER_ACCOUNT,
              ""),
          new LimitKey(
              "MaxSubmitJ[obsPerUser]|MaxSubmitJ[obsPU]|MaxSubmitP[U]",
              "MaxSubmitPU",
              11,
              Limit.MAX_SUBMIT_JOBS,
              ""),
          new LimitKey("MaxW[allDurationPerJob]", "MaxWall", 11, Limit.MAX_WALL, ""),
          new LimitKey("MinCPUs[PerJob]", "MinCPUs", 8, Limit.MIN_TRES_PER_JOB, "cpu"),
          new LimitKey("MinP[rioThreshold]", "MinPrioThres", 12, Limit.MIN_PRIO_THRESHOLD, ""),
          new LimitKey("MinTRES[PerJob]", "MinTRES", 13, Limit.MIN_TRES_PER_JOB, ""));

  static Optional<LimitKey> of(Term term) {
    return ALL.stream().filter(key -> term.is(key.form)).findFirst();
  }

  /** What {@code term} does to this limit. */
  List<LimitChange> changes(Term term, KnownNames known) {
    if (limit.isPerTres()) {
      String list = tres.isEmpty() ? term.value() : tres + "=" + term.value();
      return TresLimits.parse(term, limit, list, known.tres());
    }
    long amount =
        limit.isDuration() ? term.seconds(header, SlurmTime::parseLimit) : term.number(header);
    return ImmutableList.of(new LimitChange(limit, "", LimitChange.Operator.SET, amount));
  }

  String text(Limits limits) {
    return tres.isEmpty()
        ? LimitText.of(limits, limit)
        : limits.find(limit, tres).map(LimitText::amount).orElse("");
  }
}
