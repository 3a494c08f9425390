package ctldsim.controller.accounting;

import ctldsim.protocol.accounting.Limit;
import ctldsim.protocol.accounting.TresNames;
import ctldsim.protocol.job.PendingReason;

/** Slurm's word for each limit. The words follow a pattern, with exceptions for the oldest. */
final class LimitReasons {
  private LimitReasons() {}

  static PendingReason of(Limit limit, String tres, boolean ofQos) {
    String owner = ofQos ? "QOS" : "Assoc";
    String word = word(tres, ofQos);
    boolean cpu = tres.equals(TresNames.CPU);
    String old = cpu || tres.equals(TresNames.NODE) ? "Limit" : "";
    String cpuOnly = cpu ? "Limit" : "";
    return new PendingReason(
        switch (limit) {
          case GRP_JOBS -> owner + "GrpJobsLimit";
          case GRP_WALL -> owner + "GrpWallLimit";
          case GRP_SUBMIT_JOBS -> owner + "GrpSubmitJobsLimit";
          case MAX_JOBS_PER_ACCOUNT -> "MaxJobsPerAccount";
          case MAX_SUBMIT_JOBS_PER_ACCOUNT -> "MaxSubmitJobsPerAccount";
          case MAX_JOBS -> ofQos ? "QOSMaxJobsPerUserLimit" : "AssocMaxJobsLimit";
          case MAX_SUBMIT_JOBS -> ofQos ? "QOSMaxSubmitJobPerUserLimit" : "AssocMaxSubmitJobLimit";
          case MAX_WALL -> owner + "MaxWallDurationPerJobLimit";
          case GRP_TRES ->
              owner + "Grp" + (tres.equals(TresNames.MEMORY) ? "MemLimit" : word + old);
          case GRP_TRES_MINUTES -> owner + "Grp" + (cpu ? "CPU" : word) + "Minutes" + cpuOnly;
          case GRP_TRES_RUN_MINUTES ->
              owner + "Grp" + (cpu ? "CPU" : word) + "RunMinutes" + cpuOnly;
          case MAX_TRES_MINUTES_PER_JOB -> owner + "Max" + word + "MinutesPerJob" + cpuOnly;
          case MAX_TRES_PER_JOB -> owner + "Max" + word + "PerJob" + old;
          case MAX_TRES_PER_NODE -> owner + "Max" + word + "PerNode";
          case MAX_TRES_PER_USER -> "QOSMax" + word + "PerUser" + old;
          case MAX_TRES_PER_ACCOUNT -> "Max" + word + "PerAccount";
          case MAX_TRES_RUN_MINUTES_PER_ACCOUNT -> "Max" + word + "RunMinsPerAccount";
          case MAX_TRES_RUN_MINUTES_PER_USER -> "Max" + word + "RunMinsPerUser";
          case MIN_TRES_PER_JOB -> "QOSMin" + word + (cpu ? "NotSatisfied" : "");
        });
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
