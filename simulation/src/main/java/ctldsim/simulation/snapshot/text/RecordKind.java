package ctldsim.simulation.snapshot.text;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import java.util.regex.Pattern;

/**
 * What is fixed in the records of one {@code scontrol show}. Slurm escapes nothing, so a value that
 * users write can be told from the fields around it only by their order.
 */
public enum RecordKind {
  JOB(
      "jobs",
      "JobId",
      "UserId",
      "JobId=\\d+ (\\S+=\\S+ ){0,5}JobName=",
      "(SLUID=\\S*\\s+)?(HetJobIdSet=\\S*\\s+)?UserId=\\S+ GroupId=[^=\n]*(=\\S*\\s+)?Priority=",
      "Command SubmitLine WorkDir AdminComment SystemComment Comment Extra StdErr StdIn StdOut",
      "SegmentSize Switches BurstBuffer BurstBufferState CPU_min_freq CPU_max_freq CPU_governor"
          + " Power GresAllowTaskSharing GresEnforceBind GresOneTaskPerSharing"
          + " KillOnInvalidDependent KillOInInvalidDependent SpreadJob ExpeditedRequeue OOMKillStep"
          + " CpusPerTres MemPerTres TresBind TresFreq TresPerJob TresPerNode TresPerSocket"
          + " TresPerTask MailUser NtasksPerTRES ContainerType Container SELinuxContext ResvPorts"),
  NODE(
      "nodes",
      "NodeName",
      "CPUAlloc",
      "NodeName=\\S+ (\\S+=\\S+ ){0,3}CoresPerSocket=",
      "CPUAlloc=\\d",
      "Reason Comment Extra",
      "InstanceId InstanceType ReservationName TLSCertTokenSet Topology Parameters"),
  PARTITION(
      "partitions", "PartitionName", "AllowGroups", "PartitionName=\\S", "AllowGroups=", "", ""),
  RESERVATION(
      "reservations",
      "ReservationName",
      "Nodes",
      "ReservationName=.* StartTime=",
      "Nodes=\\S* NodeCnt=",
      "Comment",
      "");

  final String plural;
  final String firstKey;
  final String secondKey;
  final Pattern firstLine;

  /** The beginning of what follows the first line, with the white space before it. */
  final Pattern secondLine;

  /** The keys near the end whose values users write, in their order. */
  final ImmutableList<String> freeKeys;

  /** The keys that can follow those. */
  final ImmutableList<String> lastKeys;

  RecordKind(
      String plural,
      String firstKey,
      String secondKey,
      String firstLine,
      String secondLine,
      String freeKeys,
      String lastKeys) {
    this.plural = plural;
    this.firstKey = firstKey;
    this.secondKey = secondKey;
    this.firstLine = Pattern.compile(firstLine);
    this.secondLine = Pattern.compile("(\n(?:[ \t]{2,}|\t)?| )(?:" + secondLine + ")");
    this.freeKeys = words(freeKeys);
    this.lastKeys = words(lastKeys);
  }

  private static ImmutableList<String> words(String text) {
    return ImmutableList.copyOf(Splitter.on(' ').omitEmptyStrings().split(text));
  }

  /** The last field that every such record has. Only a batch job has files. */
  String lastCertainKey(String record) {
    return switch (this) {
      case JOB -> record.contains(" BatchFlag=0 ") ? "WorkDir" : "StdOut";
      case NODE -> "AllocTRES";
      case PARTITION -> record.contains("MaxMemPerCPU=") ? "MaxMemPerCPU" : "MaxMemPerNode";
      case RESERVATION -> "State";
    };
  }

  String command() {
    return "scontrol show " + plural;
  }
}
