package ctldsim.commands.squeue;

import static ctldsim.commands.show.NullText.orNull;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import ctldsim.commands.layout.FieldTable;
import ctldsim.commands.show.ArrayText;
import ctldsim.commands.show.JobFiles;
import ctldsim.commands.show.ListingStyle;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.kernel.Clock;
import ctldsim.protocol.job.ArrayPlace;
import ctldsim.protocol.job.HetPlace;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.StoredOption;
import java.util.Locale;
import java.util.function.Function;

/** What squeue can print of a job. */
final class JobFields {
  static final FieldTable<JobRow> TABLE = new FieldTable<>("Fields of jobs");
  static final String UNKNOWN = "N/A";

  private static final int LONGEST_ID = 31;
  private static final double HIGHEST_PRIORITY = 4_294_967_295.0;
  private static final ImmutableSet<JobState> STATES_WITH_REASON =
      Sets.immutableEnumSet(
          JobState.PENDING,
          JobState.FAILED,
          JobState.TIMEOUT,
          JobState.DEADLINE,
          JobState.OUT_OF_MEMORY);

  static {
    addIdentity();
    addState();
    addTimes();
    JobSizeFields.addTo(TABLE);
    addPlacement();
    addSubmission();
    addStored();
    addUnmodelled();
  }

  private JobFields() {}

  private static void addIdentity() {
    TABLE
        .add("i|JobArrayId JOBID", "The id, as 7, 7_2 or 7_[3-6]", JobFields::id)
        .add("A|JobId JOBID", "The id of the record", row -> row.status().id())
        .add(
            "F|ArrayJobId ARRAY_JOB_ID",
            "The id of its array, or its own",
            row -> JobOrder.arrayId(row.status()))
        .add("s|SLUID SLUID", "The unique id of its run", row -> row.job().sluid())
        .add(
            "K|ArrayTaskId ARRAY_TASK_ID",
            "Its indices in its array",
            row -> tasks(row.status(), row.options().style))
        .add("j|Name NAME", "Its name", row -> row.request().name())
        .add("u|UserName USER", "Its user", row -> row.request().user().name())
        .add("U|UserId UID", "Its user's number", row -> row.request().user().uid())
        .add("g|GroupName GROUP", "Its group", row -> row.request().group().name())
        .add("G|GroupId GROUP", "Its group's number", row -> row.request().group().uid())
        .add("a|Account ACCOUNT", "Its account", row -> orNull(row.request().account()))
        .add("q|QOS QOS", "Its QOS", row -> orNull(row.job().qos()))
        .add("P|Partition PARTITION", "Its partitions", JobRow::partitionText)
        .add("Cluster CLUSTER", "ClusterName", JobRow::cluster);
  }

  private static void addState() {
    TABLE
        .add("T|State STATE", "Its state", row -> row.status().shownState())
        .add("t|StateCompact ST", "Its state, short", row -> row.status().shownState().code())
        .add("r|Reason REASON", "Why it waits, or failed", JobRow::reason)
        .add("R|ReasonList NODELIST(REASON)", "Its reason, or its nodes", JobFields::reasonOrNodes)
        .add(
            "E|Dependency DEPENDENCY",
            "What it still depends on",
            row -> orNull(row.job().dependency()))
        .add("Q|PriorityLong PRIORITY", "Its priority", JobRow::priority)
        .add(
            "p|Priority PRIORITY",
            "Its priority, between 0 and 1",
            row -> String.format(Locale.ROOT, "%.14f", row.priority() / HIGHEST_PRIORITY))
        .add("y|Nice NICE", "Its nice value", row -> row.request().nice())
        .add("exit_code EXIT_CODE", "Its exit code and signal", row -> row.status().exit())
        .add(
            "DerivedEC DERIVED_EC",
            "The worst of its steps' exits",
            row -> row.status().derivedExit())
        .add("Requeue REQUEUE", "1 if it may be requeued", row -> bit(row.job().requeue()))
        .add(
            "RestartCnt RESTART_COUNT", "How often it was requeued", row -> row.status().restarts())
        // Slurm takes the moment for a length of time (scenario shrink-changes-the-request).
        .add(
            "ResizeTime RESIZE_TIME",
            "INVALID once it has been resized",
            row -> row.status().resizeTime() == Clock.UNSET ? UNKNOWN : "INVALID");
  }

  private static void addTimes() {
    TABLE
        .addOverflowing(
            "M|TimeUsed TIME", "How long it has run", row -> SlurmTime.compact(row.times().used()))
        .addOverflowing(
            "l|TimeLimit TIME_LIMIT",
            "Its time limit",
            row -> SlurmTime.compact(row.times().limit()))
        .addOverflowing(
            "L|TimeLeft TIME_LEFT",
            "What is left of its limit",
            row -> SlurmTime.compact(row.times().left()))
        .addOverflowing(
            "MinTime TIME_MIN",
            "The least time that will do",
            row -> SlurmTime.compact(row.request().timeMin().orElse(0)))
        .add(
            "V|SubmitTime SUBMIT_TIME",
            "When it was submitted",
            row -> moment(row, row.status().submitTime()))
        .add(
            "EligibleTime ELIGIBLE_TIME",
            "Since when it may start",
            row -> moment(row, row.times().eligible()))
        .add(
            "AccrueTime ACCRUE_TIME",
            "Since when it ages",
            row -> moment(row, row.times().accrue()))
        .add(
            "S|StartTime START_TIME",
            "Its start, real or expected",
            row -> moment(row, row.times().start()))
        .add(
            "e|EndTime END_TIME",
            "Its end, real or expected",
            row -> row.times().end() == Clock.NEVER ? "NONE" : moment(row, row.times().end()))
        .add("Deadline DEADLINE", "Its deadline", row -> moment(row, row.request().deadline()))
        .add(
            "PreemptTime PREEMPT_TIME",
            "When it was chosen for preemption",
            row -> moment(row, row.status().preemptTime()))
        .add(
            "ResizeTime RESIZE_TIME",
            "`INVALID` once it has shrunk, since Slurm prints that moment as a duration",
            row -> row.status().resizeTime() == Clock.UNSET ? UNKNOWN : "INVALID")
        .add(
            "LastSchedEval LAST_SCHED_EVAL",
            "When a scheduler last tried it",
            row -> moment(row, row.times().lastConsidered()))
        .add("PendingTime PENDING_TIME", "The seconds that it waited", row -> row.times().waited());
  }

  private static void addPlacement() {
    TABLE
        .addOverflowing(
            "N|NodeList NODELIST", "Its nodes", row -> HostList.compressSorted(row.job().nodes()))
        .add(
            "B|BatchHost EXEC_HOST",
            "The node of its script",
            row -> row.status().batchHost().orElse("n/a"))
        .add(
            "Y|SchedNodes SCHEDNODES",
            "The nodes that backfill plans for it",
            row -> orNull(HostList.compressSorted(row.job().plannedNodes())))
        .add(
            "n|ReqNodes REQ_NODES",
            "The nodes that it demands",
            row -> HostList.compressSorted(row.resources().requiredNodes()))
        .add(
            "x|ExcNodes EXC_NODES",
            "The nodes that it refuses",
            row -> HostList.compressSorted(row.resources().excludedNodes()))
        .add("f|Feature FEATURES", "Its constraint", row -> orNull(row.job().features()))
        .add(
            "Prefer PREFER",
            "The features that it prefers",
            row -> orNull(row.resources().prefer()))
        .add(
            "O|Contiguous CONTIGUOUS",
            "1 if its nodes must be neighbours",
            row -> bit(row.resources().contiguous()))
        .add(
            "h|OverSubscribe|Shared OVER_SUBSCRIBE",
            "Whether it shares CPUs",
            row -> row.job().overSubscribe())
        .add("Exclusive EXCLUSIVE", "From whom it keeps its nodes", row -> row.job().exclusive())
        .add(
            "v|Reservation RESERVATION",
            "Its reservation",
            row -> orNull(row.request().reservation()));
  }

  private static void addSubmission() {
    TABLE
        .add(
            "HetJobId|PackJobId HET_JOB_ID",
            "The id of its heterogeneous job",
            row -> ofHet(row, HetPlace::leaderId))
        .add(
            "HetJobIdSet|PackJobIdSet HET_JOB_ID_SET",
            "The ids of all its components",
            row -> ofHet(row, HetPlace::idSet))
        .add(
            "HetJobOffset|PackJobOffset HET_JOB_OFFSET",
            "Which component it is, from 0",
            row -> ofHet(row, HetPlace::offset))
        .add("BatchFlag BATCH_FLAG", "1 for a job of sbatch", row -> bit(row.request().isBatch()))
        .add(
            "o|Command COMMAND",
            "Its script or program",
            row -> orNull(row.request().submission().command()))
        .add(
            "k|Comment COMMENT", "Its comment", row -> orNull(row.request().submission().comment()))
        .add(
            "Z|WorkDir WORK_DIR", "Its working folder", row -> row.request().submission().workDir())
        .add(
            "StdIn STDIN",
            "Its input",
            row -> orNull(JobFiles.input(row.status(), row.options().expandsPatterns)))
        .add(
            "StdOut STDOUT",
            "Its output file",
            row -> orNull(JobFiles.output(row.status(), row.options().expandsPatterns)))
        .add(
            "StdErr STDERR",
            "Its error file",
            row -> orNull(JobFiles.errors(row.status(), row.options().expandsPatterns)));
  }

  private static void addStored() {
    TABLE
        .add(
            "admin_comment ADMIN_COMMENT",
            "An administrator's comment",
            text(StoredOption.ADMIN_COMMENT))
        .add("Container CONTAINER", "Its --container", text(StoredOption.CONTAINER))
        .add("ContainerId CONTAINERID", "Its --container-id", text(StoredOption.CONTAINER_ID))
        .add(
            "ContainerType CONTAINERTYPE",
            "Its --container-type",
            text(StoredOption.CONTAINER_TYPE))
        .add(
            "Reboot REBOOT",
            "1 if its nodes are rebooted first",
            row -> row.request().reboots() ? "1" : "0")
        .add("DelayBoot DELAY_BOOT", "Its --delay-boot", duration(StoredOption.DELAY_BOOT))
        .add("X|CoreSpec CORE_SPEC", "Its --core-spec or --thread-spec", JobSizeFields::coreSpec)
        .add("MCSLabel MCSLABEL", "Its --mcs-label", text(StoredOption.MCS_LABEL))
        .add("Network NETWORK", "Its --network", text(StoredOption.NETWORK))
        .add(
            "Profile PROFILE",
            "Its --profile",
            row -> row.request().submission().stored().getOrDefault(StoredOption.PROFILE, "NotSet"))
        .add(
            "ReqSwitch REQ_SWITCH",
            "The count of its --switches",
            row -> row.request().resources().topology().switches())
        .add(
            "Wait4Switch WAIT4SWITCH",
            "The wait of its --switches",
            row -> SlurmTime.compact(row.request().resources().topology().switchWait()))
        .add("SegmentSize SEGMENT_SIZE", "Its --segment", JobFields::segment)
        .add(
            "tres-freq TRES_FREQ",
            "Its --gpu-freq",
            row -> row.job().tresRequests().getOrDefault("TresFreq", UNKNOWN))
        .add("w|WCKey WCKEY", "Its --wckey", text(StoredOption.WCKEY));
  }

  private static Object segment(JobRow row) {
    int size = row.request().resources().topology().segment();
    return size == 0 ? UNKNOWN : size;
  }

  private static Function<JobRow, Object> text(StoredOption option) {
    return row -> orNull(row.request().submission().text(option));
  }

  private static Function<JobRow, Object> duration(StoredOption option) {
    return row -> SlurmTime.compact(row.request().submission().number(option));
  }

  private static void addUnmodelled() {
    TABLE
        .fixed(
            orNull(null),
            "BurstBuffer BURST_BUFFER",
            "BurstBufferState BURST_BUFFER_STATE",
            "ClusterFeature CLUSTER_FEATURES",
            "system_comment SYSTEM_COMMENT")
        .fixed(UNKNOWN, "NTPerSocket NTASKS_PER_SOCKET")
        .fixed(
            "0",
            "BoardsPerNode BOARDS_PER_NODE",
            "NTPerBoard NTASKS_PER_BOARD",
            "SPerBoard SOCKETS_PER_BOARD")
        .fixed("localhost", "AllocNodes ALLOC_NODES")
        .fixed("No", "CronJob CRON_JOB")
        .fixed(
            "NA",
            "Origin ORIGIN",
            "OriginRaw ORIGIN_RAW",
            "SiblingsActive ACTIVE_SIBLINGS",
            "SiblingsActiveRaw ACTIVE_SIBLINGS_RAW",
            "SiblingsViable VIABLE_SIBLINGS",
            "SiblingsViableRaw VIALBLE_SIBLINGS_RAW")
        .notModelled("AllocSID", "AssocId");
  }

  private static String id(JobRow row) {
    ListingStyle style = row.options().style;
    String id = ArrayText.jobId(row.status(), style.longestIndices());
    return style.setsLength() ? id : Ascii.truncate(id, LONGEST_ID, "");
  }

  static String tasks(JobStatus job, ListingStyle style) {
    ArrayPlace array = job.array();
    return array == null ? UNKNOWN : ArrayText.tasks(array, style.longestIndices());
  }

  private static String reasonOrNodes(JobRow row) {
    JobStatus job = row.status();
    return STATES_WITH_REASON.contains(job.state()) && !job.completing()
        ? "(" + row.reason() + ")"
        : HostList.compressSorted(row.job().nodes());
  }

  private static String moment(JobRow row, long moment) {
    return moment == Clock.UNSET ? UNKNOWN : row.options().style.moment(moment);
  }

  private static int bit(boolean set) {
    return set ? 1 : 0;
  }

  private static Object ofHet(JobRow row, Function<HetPlace, Object> field) {
    HetPlace het = row.status().het();
    return het == null ? UNKNOWN : field.apply(het);
  }
}
