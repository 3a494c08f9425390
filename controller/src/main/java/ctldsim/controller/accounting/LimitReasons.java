package ctldsim.controller.accounting;

import ctldsim.protocol.accounting.Limit;
import ctldsim.protocol.accounting.TresNames;
import ctldsim.protocol.job.PendingReason;
import ctldsim.protocol.job.ReasonCode;

/** Slurm's word for each limit. The words follow a pattern, with exceptions for the oldest. */
final class LimitReasons {
  private LimitReasons() {}

  static PendingReason of(Limit limit, String tres, boolean ofQos) {
    boolean namesNoOwner =
        switch (limit) {
          case MAX_JOBS_PER_ACCOUNT,
              MAX_SUBMIT_JOBS_PER_ACCOUNT,
              MAX_TRES_PER_ACCOUNT,
              MAX_TRES_RUN_MINUTES_PER_ACCOUNT,
              MAX_TRES_RUN_MINUTES_PER_USER ->
              true;
          default -> false;
        };
    ReasonCode owner = ofQos ? ReasonCode.QOS_LIMIT : ReasonCode.ASSOCIATION_LIMIT;
    return new PendingReason(
        namesNoOwner ? ReasonCode.QOS_MEMBER_LIMIT : owner, detail(limit, tres, ofQos));
  }

  /** What follows "Assoc", "QOS" or "Max" in the word. */
  private static String detail(Limit limit, String tres, boolean ofQos) {
    String word = word(tres, ofQos);
    boolean cpu = tres.equals(TresNames.CPU);
    String old = cpu || tres.equals(TresNames.NODE) ? "Limit" : "";
    String cpuOnly = cpu ? "Limit" : "";
    return switch (limit) {
      case GRP_JOBS -> "GrpJobsLimit";
      case GRP_WALL -> "GrpWallLimit";
      case GRP_SUBMIT_JOBS -> "GrpSubmitJobsLimit";
      case MAX_JOBS_PER_ACCOUNT -> "JobsPerAccount";
      case MAX_SUBMIT_JOBS_PER_ACCOUNT -> "SubmitJobsPerAccount";
      case MAX_JOBS -> ofQos ? "MaxJobsPerUserLimit" : "MaxJobsLimit";
      case MAX_SUBMIT_JOBS -> ofQos ? "MaxSubmitJobPerUserLimit" : "MaxSubmitJobLimit";
      case MAX_WALL -> "MaxWallDurationPerJobLimit";
      case GRP_TRES -> "Grp" + (tres.equals(TresNames.MEMORY) ? "MemLimit" : word + old);
      case GRP_TRES_MINUTES -> "Grp" + (cpu ? "CPU" : word) + "Minutes" + cpuOnly;
      case GRP_TRES_RUN_MINUTES -> "Grp" + (cpu ? "CPU" : word) + "RunMinutes" + cpuOnly;
      case MAX_TRES_MINUTES_PER_JOB -> "Max" + word + "MinutesPerJob" + cpuOnly;
      case MAX_TRES_PER_JOB -> "Max" + word + "PerJob" + old;
      case MAX_TRES_PER_NODE -> "Max" + word + "PerNode";
      case MAX_TRES_PER_USER -> "Max" + word + "PerUser" + old;
      case MAX_TRES_PER_ACCOUNT -> word + "PerAccount";
      case MAX_TRES_RUN_MINUTES_PER_ACCOUNT -> word + "RunMinsPerAccount";
      case MAX_TRES_RUN_MINUTES_PER_USER -> word + "RunMinsPerUser";
      case GRP_JOBS_ACCRUE, MAX_JOBS_ACCRUE, MAX_JOBS_ACCRUE_PER_ACCOUNT, MIN_PRIO_THRESHOLD ->
          throw new IllegalArgumentException(limit + " keeps no job waiting");
      case MIN_TRES_PER_JOB -> "Min" + word + (cpu ? "NotSatisfied" : "");
    };
  }

  private static String word(String tres, boolean ofQos) {
    if (tres.startsWith(TresNames.GRES)) {
      return "GRES";
    }
    return switch (tres) {
      case TresNames.CPU -> "Cpu";
      case TresNames.MEMORY -> ofQos ? "Memory" : "Mem";
      case TresNames.NODE -> "Node";
      case TresNames.BILLING -> "Billing";
      default -> tres.startsWith(TresNames.LICENSE) ? "License" : "Unknown";
    };
  }
}
