package ctldsim.commands.sacct;

import static com.google.common.base.Strings.nullToEmpty;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import ctldsim.commands.getopt.Support;
import ctldsim.commands.sacct.RecordField.Cut;
import ctldsim.commands.show.ArrayText;
import ctldsim.commands.show.JobFiles;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.kernel.Clock;
import ctldsim.protocol.accounting.RecordedStep;
import ctldsim.protocol.job.Sluid;
import ctldsim.protocol.job.StoredOption;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/** What sacct can print of a run or a step. */
final class RecordFields {
  private static final NavigableMap<String, RecordField> TABLE =
      new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  static {
    addIdentity();
    addOutcome();
    addTimes();
    addResources();
    addSubmission();
    addUnmeasured();
  }

  private RecordFields() {}

  static List<RecordField> all() {
    return List.copyOf(TABLE.values());
  }

  /** The first field, in alphabetical order, whose name begins so in any case. */
  static Optional<RecordField> beginningWith(String prefix) {
    return TABLE.subMap(prefix, prefix + Character.MAX_VALUE).values().stream().findFirst();
  }

  private static void addIdentity() {
    text(
        "JobID",
        -12,
        "The id, as 7, 7_2 or 7.batch",
        row -> ArrayText.jobId(row.job(), row.query().style().longestIndices()) + row.stepSuffix());
    text("JobIDRaw", -12, "The id of the record", row -> row.job().id() + row.stepSuffix());
    text(
        "JobName", 10, "The name", either(row -> row.request().name(), step -> step.step().name()));
    text("User", 9, "The user", ofJob(row -> row.request().user().name()));
    number("UID", 6, "The user's number", ofJob(row -> row.request().user().uid()));
    text("Group", 9, "The group", ofJob(row -> row.request().group().name()));
    number("GID", 6, "The group's number", ofJob(row -> row.request().group().uid()));
    text("Account", 10, "The account", row -> nullToEmpty(row.request().account()));
    text("QOS", 10, "The QOS", ofJob(row -> row.run().qos()));
    number("QOSRAW", 6, "The QOS's number", ofJob(row -> row.run().qosId()));
    text("QOSREQ", 10, "The QOS that it asked for", ofJob(RecordText::askedQos));
    number("AssocID", 7, "The association's number", row -> row.run().associationId());
    text("SLUID", 14, "The unique id of this run", row -> Sluid.ofRecord(row.job()));
    text("OriginalSLUID", 14, "The SLUID before any resize", row -> Sluid.of(row.job()));
    number(
        "DBIndex",
        -21,
        "The SLUID as a number",
        row -> Long.toUnsignedString(Sluid.ofRecord(row.job()).bits()));
    text("Partition", 10, "The partition", ofJob(row -> String.join(",", row.job().partitions())));
    text("Cluster", 10, "ClusterName", row -> row.query().conf().clusterName());
    text("Reservation", 20, "The reservation that it ran in", ofJob(RecordText::reservation));
    text(
        "ReqReservation",
        20,
        "The reservation that it asked for",
        ofJob(row -> nullToEmpty(row.request().reservation())));
  }

  private static void addOutcome() {
    text(
        "State",
        10,
        "The state, and who cancelled it",
        either(
            RecordText::jobState,
            step -> RecordText.state(step.state().name(), step.cancelledBy())));
    text("ExitCode", 8, "The exit code and signal", RecordText::exit);
    text(
        "DerivedExitCode",
        15,
        "The worst exit of its steps",
        ofJob(row -> row.run().derivedExit()));
    text(
        "Reason",
        22,
        "The last thing but its turn that kept it waiting",
        ofJob(row -> row.run().reason().text()));
    text("FailedNode", 8, "The node whose failure ended it", ofJob(row -> row.run().failedNode()));
    text(
        "Flags",
        19,
        "Which scheduler started it",
        ofJob(row -> RecordText.flags(row.job().allocation())));
    number("Restarts", 8, "How often it had been requeued", ofJob(row -> row.job().restarts()));
    number(
        "SegmentSize",
        11,
        "Its --segment",
        ofJob(row -> row.job().request().resources().topology().segment()));
    number("Priority", 10, "Its priority", ofJob(row -> row.run().priority()));
  }

  private static void addTimes() {
    moment(
        "Submit",
        "When it was submitted or requeued",
        row -> RecordText.orStepStart(row, row.job().submitTime()));
    moment(
        "Eligible",
        "Since when it could start",
        row -> RecordText.orStepStart(row, row.run().eligible()));
    moment(
        "Start",
        "When it started",
        row ->
            row.start() == Clock.UNSET && row.run().end() != Clock.UNSET
                ? "None"
                : row.query().style().moment(row.start()));
    moment("End", "When it ended", row -> row.query().style().moment(row.end()));
    number("Elapsed", 10, "How long it ran", row -> SlurmTime.padded(row.elapsed()));
    number(
        "Suspended",
        10,
        "How long it was suspended, which Elapsed leaves out",
        row -> SlurmTime.padded(row.suspended()));
    number("ElapsedRaw", 10, "Elapsed, in seconds", RecordRow::elapsed);
    number("CPUTime", 10, "Elapsed times its CPUs", row -> SlurmTime.padded(row.cpuSeconds()));
    number("CPUTimeRAW", 10, "CPUTime, in seconds", RecordRow::cpuSeconds);
    number(
        "Planned",
        10,
        "How long it waited while eligible",
        ofJob(row -> SlurmTime.padded(row.planned())));
    number(
        "PlannedCPU",
        10,
        "Planned times the CPUs that it asked for",
        ofJob(row -> SlurmTime.padded(row.planned() * row.requested().cpus())));
    number(
        "PlannedCPURAW",
        13,
        "PlannedCPU, in seconds",
        ofJob(row -> Math.max(0, row.planned() * row.requested().cpus())));
    text("Timelimit", 10, "Its time limit", ofJob(row -> RecordText.limit(row, SlurmTime::padded)));
    text(
        "TimelimitRaw",
        10,
        "Timelimit, in minutes",
        ofJob(row -> RecordText.limit(row, seconds -> Long.toString(seconds / 60))));
  }

  private static void addResources() {
    number("AllocCPUS", 10, "CPUs given", row -> row.given().cpus());
    number("NCPUS", 10, "CPUs given", row -> row.given().cpus());
    text("AllocNodes", 10, "Nodes given", row -> row.given().nodes());
    number(
        "NNodes",
        8,
        "Nodes given, or else asked for",
        row -> (row.given().nodes() > 0 ? row.given() : row.requested()).nodes());
    text("AllocTRES", 10, "TRES given", row -> row.tresText(row.given()));
    text(
        "NodeList",
        15,
        "The nodes",
        either(RecordText::nodes, step -> HostList.compressSorted(step.step().nodes())));
    number("NTasks", 8, "A step's tasks", ofStep(step -> step.step().tasks()));
    text("Layout", 9, "How a step's tasks were dealt out", ofStep(RecordText::layout));
    number("ReqCPUS", 8, "CPUs asked for", row -> row.requested().cpus());
    text("ReqNodes", 8, "Nodes asked for", row -> row.requested().nodes());
    text(
        "ReqMem",
        10,
        "Memory asked for, in all",
        ofJob(row -> row.query().options().memory(row.requested().memory())));
    text("ReqTRES", 10, "TRES asked for", ofJob(row -> row.tresText(row.requested())));
    text(
        "Constraints",
        19,
        "Its constraint",
        ofJob(row -> nullToEmpty(row.request().resources().constraint())));
    text("Licenses", 10, "Its licenses", ofJob(row -> nullToEmpty(row.request().licenses())));
    text(
        "Exclusive",
        14,
        "From whom it kept its nodes",
        ofJob(row -> RecordText.exclusive(row.job())));
    text("OverSubscribe", 14, "Whether it shared CPUs", ofJob(RecordText::overSubscribe));
    text("TRESUsageInTot", 14, "A step's peak of device memory", RecordText::deviceMemory);
  }

  private static void addSubmission() {
    text(
        "SubmitLine",
        20,
        "The command that made it",
        either(row -> row.request().submission().submitLine(), RecordText::submitLine));
    text("WorkDir", 20, "Its working folder", ofJob(row -> row.request().submission().workDir()));
    text(
        "Comment",
        14,
        "Its comment, with AccountingStoreFlags=job_comment",
        ofJob(RecordText::comment));
    text(
        "AdminComment",
        15,
        "An administrator's comment",
        ofJob(row -> RecordText.stored(row, StoredOption.ADMIN_COMMENT)));
    text("Container", 19, "Its --container", row -> RecordText.stored(row, StoredOption.CONTAINER));
    text("Extra", 14, "Its --extra, with AccountingStoreFlags=job_extra", ofJob(RecordText::extra));
    text(
        "McsLabel",
        12,
        "Its --mcs-label",
        ofJob(row -> RecordText.stored(row, StoredOption.MCS_LABEL)));
    text("WCKey", 10, "Its --wckey", ofJob(row -> RecordText.stored(row, StoredOption.WCKEY)));
    text("StdIn", 20, "Its input", ofJob(RecordText::input));
    text(
        "StdOut",
        20,
        "Its output file",
        ofJob(row -> JobFiles.output(row.job(), row.query().options().expandsPatterns)));
    text(
        "StdErr",
        20,
        "Its error file",
        ofJob(row -> JobFiles.errors(row.job(), row.query().options().expandsPatterns)));
  }

  /** The fields that hold no value here, most as on a cluster with no JobAcctGatherType. */
  private static void addUnmeasured() {
    fixed(
        Support.NO_EFFECT,
        row -> "",
        """
        AveCPU:10 AveCPUFreq:10 AveDiskRead:14 AveDiskWrite:14 AvePages:10 AveRSS:10
        AveVMSize:10 BlockID:16 MaxDiskRead:12 MaxDiskReadNode:15
        MaxDiskReadTask:15 MaxDiskWrite:12 MaxDiskWriteNode:16 MaxDiskWriteTask:16 MaxPages:8
        MaxPagesNode:12 MaxPagesTask:14 MaxRSS:10 MaxRSSNode:10 MaxRSSTask:10 MaxVMSize:10
        MaxVMSizeNode:14 MaxVMSizeTask:14 MinCPU:10 MinCPUNode:10 MinCPUTask:10
        SystemComment:15 TRESUsageInAve:14 TRESUsageInMax:14 TRESUsageInMaxNode:18
        TRESUsageInMaxTask:18 TRESUsageInMin:14 TRESUsageInMinNode:18 TRESUsageInMinTask:18
        TRESUsageOutAve:15 TRESUsageOutMax:15 TRESUsageOutMaxNode:19 TRESUsageOutMaxTask:19
        TRESUsageOutMin:15 TRESUsageOutMinNode:19 TRESUsageOutMinTask:19 TRESUsageOutTot:15
        """);
    fixed(Support.NO_EFFECT, row -> "00:00:00", "SystemCPU:10 TotalCPU:10 UserCPU:10");
    fixed(Support.NO_EFFECT, ofJob(row -> 0), "WCKeyID:10");
    fixed(
        Support.NO_EFFECT,
        either(row -> row.job().allocation() == null ? "0" : "", step -> 0),
        "ConsumedEnergy:14 ConsumedEnergyRaw:17");
    fixed(
        Support.NO_EFFECT,
        either(row -> "Unknown", step -> step.step().isNumbered() ? "Unknown" : "0"),
        "ReqCPUFreq:10 ReqCPUFreqGov:13 ReqCPUFreqMax:13 ReqCPUFreqMin:13");
    fixed(Support.NOT_MODELLED, row -> "", "ReservationId:8");
  }

  private static void fixed(
      Support support, Function<RecordRow, Object> value, String namesAndWidths) {
    Splitter.on(CharMatcher.whitespace())
        .omitEmptyStrings()
        .withKeyValueSeparator(':')
        .split(namesAndWidths)
        .forEach(
            (name, width) ->
                TABLE.put(
                    name,
                    new RecordField(
                        name, Integer.parseInt(width), Cut.MARKED, support, "", value)));
  }

  private static void text(String name, int width, String help, Function<RecordRow, Object> value) {
    TABLE.put(name, new RecordField(name, width, Cut.MARKED, Support.MODELLED, help, value));
  }

  private static void number(
      String name, int width, String help, Function<RecordRow, Object> value) {
    TABLE.put(name, new RecordField(name, width, Cut.NEVER, Support.MODELLED, help, value));
  }

  private static void moment(String name, String help, Function<RecordRow, Object> value) {
    TABLE.put(name, new RecordField(name, 19, Cut.HASHED, Support.MODELLED, help, value));
  }

  private static Function<RecordRow, Object> either(
      Function<RecordRow, Object> ofJob, Function<RecordedStep, Object> ofStep) {
    return row -> {
      RecordedStep step = row.step();
      return step == null ? ofJob.apply(row) : ofStep.apply(step);
    };
  }

  private static Function<RecordRow, Object> ofJob(Function<RecordRow, Object> value) {
    return either(value, step -> "");
  }

  private static Function<RecordRow, Object> ofStep(Function<RecordedStep, Object> value) {
    return either(row -> "", value);
  }
}
