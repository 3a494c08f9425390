package ctldsim.commands.sacctmgr;

import java.util.Set;

/** The fields that {@code sacctmgr show} prints without {@code Format=}. */
final class UsualFormats {
  private static final String QOS =
      "Name,Priority,GraceTime,Preempt,PreemptExemptTime,PreemptMode,Flags%40,UsageThres,UsageFactor,"
          + "GrpTRES,GrpTRESMins,GrpTRESRunMins,GrpJobs,GrpSubmit,GrpWall,MaxTRES,MaxTRESPerNode,"
          + "MaxTRESMins,MaxWall,MaxTRESPU,MaxJobsPU,MaxSubmitPU,MaxTRESPA,MaxTRESRunMinsPA%22,"
          + "MaxTRESRunMinsPU%22,MaxJobsPA,MaxSubmitPA,MinTRES";
  private static final String ASSOCIATION_LIMITS =
      ",Share,Priority,GrpJobs,GrpTRES,GrpSubmit,GrpWall,GrpTRESMins,"
          + "MaxJobs,MaxTRES,MaxTRESPerNode,MaxSubmit,MaxWall,MaxTRESMins,QOS,DefaultQOS,GrpTRESRunMins";
  private static final String CLUSTER_LIMITS =
      ",Share,GrpJobs,GrpTRES,GrpSubmit,MaxJobs,MaxTRES,MaxSubmit,MaxWall,QOS,DefaultQOS";
  private static final String MAXIMA =
      "MaxJobs,MaxNodes,MaxCPUs,MaxSubmit,MaxWall,MaxCPUMins,QOS,DefaultQOS";
  private static final String OF_USERS = ",Cluster,Account,Partition,Share,Priority," + MAXIMA;
  private static final String OF_ACCOUNTS =
      ",Cluster,ParentName,User,Share,Priority,GrpJobs,GrpNodes,GrpCPUs,GrpMem,GrpSubmit,GrpWall,GrpCPUMins,"
          + MAXIMA;

  private UsualFormats() {}

  static String of(Entity entity, Set<ListingWord> words, boolean tracksWckeys) {
    boolean associations = words.contains(ListingWord.WITH_ASSOCIATIONS);
    boolean limits = !words.contains(ListingWord.WITHOUT_LIMITS);
    String coordinators = words.contains(ListingWord.WITH_COORDINATORS) ? ",Coordinators" : "";
    return switch (entity) {
      case ACCOUNT ->
          "Account,Description,Organization" + (associations ? OF_ACCOUNTS : "") + coordinators;
      case USER ->
          "User,DefaultAccount,"
              + (tracksWckeys ? "DefaultWCKey," : "")
              + "AdminLevel"
              + (associations ? OF_USERS : "")
              + coordinators;
      case ASSOCIATION -> "Cluster,Account,User,Partition" + (limits ? ASSOCIATION_LIMITS : "");
      case CLUSTER ->
          "Cluster,ControlHost,ControlPort,RPC"
              + (limits ? CLUSTER_LIMITS : "")
              + (words.contains(ListingWord.WITH_FEDERATION)
                  ? ",Federation,ID,Features,FedState"
                  : "");
      case QOS -> QOS;
      case TRES -> "Type,Name,ID";
      case WCKEY -> "WCKey,Cluster,User";
      case COORDINATOR -> throw new IllegalArgumentException("coordinators have no list");
    };
  }
}
