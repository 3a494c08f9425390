package ctldsim.commands.sacct;

import ctldsim.commands.show.Words;
import java.util.regex.Pattern;

/** The words for a job's reason that {@code sacct -R} takes, modelled or not. */
final class ReasonWords {
  private static final String FIXED =
      "AccountingPolicy,AccountNotAllowed,BadConstraints,BeginTime,BurstBufferOperation,BurstBufferResources,"
          + "BurstBufferStageIn,Cleaning,Constraints,DeadLine,Dependency,DependencyNeverSatisfied,FedJobLock,"
          + "InactiveLimit,InvalidAccount,InvalidQOS,JobArrayTaskLimit,JobHeldAdmin,JobHeldUser,JobHoldMaxRequeue,"
          + "JobLaunchFailure,Licenses,MpiPortsBusy,NodeDown,None,NonZeroExitCode,NvidiaImexChannels,OutOfMemory,"
          + "PartitionConfig,PartitionDown,PartitionInactive,PartitionNodeLimit,PartitionTimeLimit,Priority,Prolog,"
          + "RaisedSignal,ReqNodeNotAvail,Reservation,ReservationDeleted,ReservationInvalid,Resources,SchedDefer,"
          + "SystemFailure,TimeLimit";

  /** The some 170 words for limits are known by how they begin. */
  private static final Pattern OF_A_LIMIT =
      Pattern.compile(
          "(?i)(Assoc|QOS)(Grp|Max|Min)\\w+|Max\\w+Per\\w+|(Association|QOS)(Job|Resource|Time)Limit|QOS(NotAllowed|UsageThreshold)");

  private ReasonWords() {}

  static boolean isSlurms(String word) {
    return Words.contain(FIXED, word) || OF_A_LIMIT.matcher(word).matches();
  }
}
