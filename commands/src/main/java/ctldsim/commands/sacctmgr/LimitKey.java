package ctldsim.commands.sacctmgr;

import com.google.common.collect.ImmutableList;
import ctldsim.commands.report.LimitText;
import ctldsim.common.error.NotModelledException;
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
          new LimitKey("GrpCPUs/6", "GrpCPUs", 8, Limit.GRP_TRES, "cpu"),
          new LimitKey("GrpCPUMins/7", "GrpCPUMins", 11, Limit.GRP_TRES_MINUTES, "cpu"),
          new LimitKey("GrpCPURunMins/7", "GrpCPURunMins", 13, Limit.GRP_TRES_RUN_MINUTES, "cpu"),
          new LimitKey("GrpTRES/7", "GrpTRES", 13, Limit.GRP_TRES, ""),
          new LimitKey("GrpTRESMins/7", "GrpTRESMins", 13, Limit.GRP_TRES_MINUTES, ""),
          new LimitKey("GrpTRESRunMins/7", "GrpTRESRunMins", 13, Limit.GRP_TRES_RUN_MINUTES, ""),
          new LimitKey("GrpJobs/4", "GrpJobs", 7, Limit.GRP_JOBS, ""),
          new LimitKey("GrpMemory/4", "GrpMem", 7, Limit.GRP_TRES, "mem"),
          new LimitKey("GrpNodes/4", "GrpNodes", 8, Limit.GRP_TRES, "node"),
          new LimitKey("GrpSubmitJobs/4", "GrpSubmit", 9, Limit.GRP_SUBMIT_JOBS, ""),
          new LimitKey("GrpWall/4", "GrpWall", 11, Limit.GRP_WALL, ""),
          new LimitKey(
              "MaxCPUMinsPerJob/7", "MaxCPUMins", 11, Limit.MAX_TRES_MINUTES_PER_JOB, "cpu"),
          new LimitKey("MaxCPUsPerJob/7", "MaxCPUs", 8, Limit.MAX_TRES_PER_JOB, "cpu"),
          new LimitKey(
              "MaxCPUsPerUser/11 MaxCPUsPU/9", "MaxCPUsPU", 9, Limit.MAX_TRES_PER_USER, "cpu"),
          new LimitKey("MaxTRESPerJob/7 MaxTRESPJ/9", "MaxTRES", 13, Limit.MAX_TRES_PER_JOB, ""),
          new LimitKey(
              "MaxTRESPerNode/11 MaxTRESPN/9", "MaxTRESPerNode", 14, Limit.MAX_TRES_PER_NODE, ""),
          new LimitKey(
              "MaxTRESMinsPerJob/8 MaxTRESMinsPJ/13",
              "MaxTRESMins",
              13,
              Limit.MAX_TRES_MINUTES_PER_JOB,
              ""),
          new LimitKey(
              "MaxTRESPerAccount/11 MaxTRESPerAcct/11 MaxTRESPA/9",
              "MaxTRESPA",
              13,
              Limit.MAX_TRES_PER_ACCOUNT,
              ""),
          new LimitKey(
              "MaxTRESPerUser/11 MaxTRESPU/9", "MaxTRESPU", 13, Limit.MAX_TRES_PER_USER, ""),
          new LimitKey(
              "MaxTRESRunMinsPerAccount/18 MaxTRESRunMinsPA/16",
              "MaxTRESRunMinsPA",
              16,
              Limit.MAX_TRES_RUN_MINUTES_PER_ACCOUNT,
              ""),
          new LimitKey(
              "MaxTRESRunMinsPerUser/8 MaxTRESRunMinsPU/8",
              "MaxTRESRunMinsPU",
              16,
              Limit.MAX_TRES_RUN_MINUTES_PER_USER,
              ""),
          new LimitKey("MaxJobs/4", "MaxJobs", 7, Limit.MAX_JOBS, ""),
          new LimitKey(
              "MaxJobsPerAccount/11 MaxJobsPerAcct/11 MaxJobsPA/9",
              "MaxJobsPA",
              9,
              Limit.MAX_JOBS_PER_ACCOUNT,
              ""),
          new LimitKey("MaxJobsPerUser/11 MaxJobsPU/9", "MaxJobsPU", 9, Limit.MAX_JOBS, ""),
          new LimitKey("MaxNodesPerJob/4", "MaxNodes", 8, Limit.MAX_TRES_PER_JOB, "node"),
          new LimitKey(
              "MaxNodesPerUser/12 MaxNodesPU/10",
              "MaxNodesPU",
              10,
              Limit.MAX_TRES_PER_USER,
              "node"),
          new LimitKey("MaxSubmitJobs/4", "MaxSubmit", 9, Limit.MAX_SUBMIT_JOBS, ""),
          new LimitKey(
              "MaxSubmitJobsPerAccount/17 MaxSubmitJobsPerAcct/17 MaxSubmitJobsPA/15 MaxSubmitPA/11",
              "MaxSubmitPA",
              11,
              Limit.MAX_SUBMIT_JOBS_PER_ACCOUNT,
              ""),
          new LimitKey(
              "MaxSubmitJobsPerUser/10 MaxSubmitJobsPU/10 MaxSubmitPU/10",
              "MaxSubmitPU",
              11,
              Limit.MAX_SUBMIT_JOBS,
              ""),
          new LimitKey("MaxWallDurationPerJob/4", "MaxWall", 11, Limit.MAX_WALL, ""),
          new LimitKey("MinCPUsPerJob/7", "MinCPUs", 8, Limit.MIN_TRES_PER_JOB, "cpu"),
          new LimitKey("MinTRESPerJob/7", "MinTRES", 13, Limit.MIN_TRES_PER_JOB, ""));

  /** The settings of an association or a QOS that Slurm has and the simulator does not. */
  private static final ImmutableList<String> NOT_MODELLED =
      ImmutableList.of(
          "GrpJobsAccrue/8",
          "MaxJobsAccruePerUser/8 MaxJobsAccruePU/15",
          "MaxJobsAccruePerAccount/17 MaxJobsAccruePA/15",
          "MinPrioThreshold/4",
          "LimitFactor/6",
          "UsageThreshold/6",
          "RawUsage/7",
          "Comment/3",
          "DefaultWCKey/8 WCKeys/2",
          "NewName/4");

  static Optional<LimitKey> of(Term term) {
    return ALL.stream().filter(key -> term.is(key.form)).findFirst();
  }

  /** The error for a setting that is none of those that are modelled. */
  static RuntimeException unknown(Term term) {
    return NOT_MODELLED.stream().anyMatch(term::is)
        ? new NotModelledException("sacctmgr's setting " + term.key())
        : term.unknown();
  }

  /** What {@code term} does to this limit. */
  List<LimitChange> changes(Term term, SacctmgrRun session) {
    if (limit.isPerTres()) {
      String list = tres.isEmpty() ? term.value() : tres + "=" + term.value();
      return TresLimits.parse(term, limit, list, session.cluster().tres().keySet());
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
