package ctldsim.commands.sacct;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.commands.getopt.NoEffect;
import ctldsim.commands.getopt.OptionTable;
import ctldsim.commands.getopt.OptionVariables;
import ctldsim.commands.getopt.UsageException;
import ctldsim.commands.json.DataFormat;
import ctldsim.commands.report.AboutCommand;
import ctldsim.commands.report.Columns;
import ctldsim.commands.show.Words;
import ctldsim.common.format.Amounts;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What one sacct was asked for. */
final class SacctOptions {
  private static final String BRIEF = "JobID,State,ExitCode";
  private static final String USUAL = "JobID,JobName,Partition,Account,AllocCPUS,State,ExitCode";
  private static final String LONG =
      "JobID,JobIDRaw,JobName,Partition,MaxVMSize,MaxVMSizeNode,MaxVMSizeTask,AveVMSize,MaxRSS,"
          + "MaxRSSNode,MaxRSSTask,AveRSS,MaxPages,MaxPagesNode,MaxPagesTask,AvePages,MinCPU,"
          + "MinCPUNode,MinCPUTask,AveCPU,NTasks,AllocCPUS,Elapsed,State,ExitCode,AveCPUFreq,"
          + "ReqCPUFreqMin,ReqCPUFreqMax,ReqCPUFreqGov,ReqMem,ConsumedEnergy,MaxDiskRead,"
          + "MaxDiskReadNode,MaxDiskReadTask,AveDiskRead,MaxDiskWrite,MaxDiskWriteNode,"
          + "MaxDiskWriteTask,AveDiskWrite,ReqTRES,AllocTRES,TRESUsageInAve,TRESUsageInMax,"
          + "TRESUsageInMaxNode,TRESUsageInMaxTask,TRESUsageInMin,TRESUsageInMinNode,"
          + "TRESUsageInMinTask,TRESUsageInTot,TRESUsageOutMax,TRESUsageOutMaxNode,"
          + "TRESUsageOutMaxTask,TRESUsageOutAve,TRESUsageOutTot";
  private static final String UNITS = "KMGTP";

  static final OptionTable<SacctOptions> TABLE =
      DataFormat.addOptions(
              AboutCommand.addOptions(
                  new OptionTable<SacctOptions>(), "h|help|usage", settings -> settings.about),
              (to, format) -> to.dataFormat = format)
          .value("A|accounts=NAMES", "Only these accounts", (to, list) -> to.filter.accounts(list))
          .flag("L|allclusters", "Undo -M", to -> to.filter.allClusters())
          .flag("X|allocations", "No steps", to -> to.withSteps = false)
          .flag("a|allusers", "Everybody's jobs", to -> to.filter.allUsers())
          .flag("array", "One row for each task of an array", to -> to.expandsArrays = true)
          .value(
              "x|associations=IDS",
              "Only these associations",
              (to, list) -> to.filter.associations(list))
          .flag(
              "B|batch-script",
              "With -j, the scripts, if AccountingStoreFlags has job_script",
              to -> to.ask(StoredText.SCRIPT))
          .flag(
              "env-vars",
              "With -j, the variables, if AccountingStoreFlags has job_env",
              to -> to.ask(StoredText.VARIABLES))
          .flag("b|brief", "Only the id, the state and the exit code", to -> to.preset = BRIEF)
          .value(
              "M|clusters|cluster=NAMES",
              "Only the jobs of these clusters",
              (to, list) -> to.filter.clusters(list))
          .value(
              "C|constraints=NAMES",
              "Only jobs that asked for these features",
              (to, list) -> to.filter.constraints(list))
          .value(
              "delimiter=TEXT",
              "What parts the fields of -p and -P",
              (to, text) -> to.delimiter = text)
          .flag("D|duplicates", "Every run of a requeued job", to -> to.filter.withDuplicates())
          .value("E|endtime=TIME", "The end of the window", (to, text) -> to.filter.until(text))
          .flag("expand-patterns", "Expand % in file names", to -> to.expandsPatterns = true)
          .value(
              "F|flags=FLAGS",
              "Only jobs with one of these flags",
              (to, list) -> to.filter.flags(list))
          .value(
              "o|format|fields=FIELDS",
              "The columns, each with an optional %WIDTH",
              (to, list) -> to.fields.addAll(Words.of(list)))
          .value("g|gid|group=NAMES", "Only these groups", (to, list) -> to.filter.groups(list))
          .flag("e|helpformat|help-fields", "List the fields", to -> to.listsFields = true)
          .flag("helpstate", "List the states", to -> to.listsStates = true)
          .value(
              "j|jobs=IDS",
              "Only these jobs, arrays, tasks or steps",
              (to, list) -> to.filter.jobs(list))
          .flag("l|long", "Many more columns", to -> to.preset = LONG)
          .value("name=NAMES", "Only jobs of these names", (to, list) -> to.filter.names(list))
          .value(
              "I|ncpus=MIN[-MAX]",
              "Only jobs given so many CPUs",
              (to, range) -> to.filter.cpuCount(range))
          .value(
              "i|nnodes=MIN[-MAX]",
              "Only jobs given so many nodes",
              (to, range) -> to.filter.nodeCount(range))
          .flag("noconvert", "Print memory in MiB", to -> to.setUnit("M"))
          .value(
              "N|nodelist=HOSTS",
              "Only jobs that ran on these",
              (to, list) -> to.filter.nodes(list))
          .flag("n|noheader", "No header", to -> to.withHeader = false)
          .flag(
              "p|parsable",
              "A delimiter after each field",
              to -> to.style = Columns.Style.TERMINATED)
          .flag(
              "P|parsable2", "A delimiter between fields", to -> to.style = Columns.Style.SEPARATED)
          .value(
              "r|partition=NAMES",
              "Only these partitions",
              (to, list) -> to.filter.partitions(list))
          .value(
              "q|qos=NAMES", "Only jobs with one of these QOS", (to, list) -> to.filter.qos(list))
          .value(
              "R|reason=NAMES",
              "Only jobs that last waited for these",
              (to, list) -> to.filter.reasons(list))
          .value("S|starttime=TIME", "The start of the window", (to, text) -> to.filter.since(text))
          .value(
              "s|state=STATES",
              "Only jobs that were in these states within the window",
              (to, list) -> to.filter.states(list))
          .value(
              "K|timelimit-max=TIME",
              "With -k, the longest time limit",
              (to, text) -> to.filter.longestLimit(text))
          .value(
              "k|timelimit-min=TIME",
              "Only this time limit; with -K, the shortest",
              (to, text) -> to.filter.shortestLimit(text))
          .flag("T|truncate", "Cut start and end to the window", to -> to.truncates = true)
          .value("units=K|M|G|T|P", "Print memory in this unit", SacctOptions::setUnit)
          .value("u|user|uid=NAMES", "Only these users", (to, list) -> to.filter.users(list))
          .value(
              "W|wckeys=KEYS",
              "Only jobs with one of these WCKeys",
              (to, list) -> to.filter.wckeys(list))
          .value(
              "whole-hetjob[=yes|no]",
              "With any component of a heterogeneous job all others, or with the first none",
              (to, answer) -> to.filter.wholeHetJobs(saysYes(answer)))
          .noEffect("federation local", NoEffect.ONE_CLUSTER)
          .noEffect("use-local-uid", "a user has one uid everywhere")
          .noEffect("v|verbose", NoEffect.DEBUGGING)
          .notModelled("autocomplete= c|completion f|file= helpreason");

  static final OptionVariables<SacctOptions> VARIABLES =
      new OptionVariables<>(TABLE, "SACCT_FORMAT=format SLURM_CLUSTERS=clusters").ofListings();

  final AboutCommand about = new AboutCommand();
  final RunFilter filter;
  Columns.Style style = Columns.Style.ALIGNED;
  String delimiter = "|";
  boolean withHeader = true;
  boolean withSteps = true;
  boolean expandsArrays;
  boolean expandsPatterns;
  boolean truncates;
  @Nullable DataFormat dataFormat;
  @Nullable StoredText storedText;
  boolean listsFields;
  boolean listsStates;
  private final List<String> fields = new ArrayList<>();
  private List<String> usual = Words.of(USUAL);
  private String preset = "";
  private String unit = "";

  private SacctOptions(RunFilter filter) {
    this.filter = filter;
  }

  static SacctOptions read(CommandRun run) {
    SacctOptions options = new SacctOptions(new RunFilter(run.user(), run.now()));
    VARIABLES.apply(run.name(), run.environment(), options);
    if (!options.fields.isEmpty()) {
      options.usual = List.copyOf(options.fields);
      options.fields.clear();
    }
    List<String> operands;
    try {
      operands = TABLE.parse(run.name(), run.arguments(), options);
    } catch (UsageException refused) {
      throw CommandFailure.plain(1, run.name() + ": " + refused.getMessage());
    }
    if (!operands.isEmpty()) {
      throw CommandFailure.error("Unknown arguments:\n " + String.join("\n ", operands));
    }
    if (!options.fields.isEmpty() && options.preset.equals(LONG)) {
      throw RunFilter.fatal(
          "Options -o(--format) and -l(--long) are mutually exclusive. Please remove one and retry.");
    }
    return options;
  }

  private void ask(StoredText text) {
    if (storedText != null && storedText != text) {
      throw RunFilter.fatal("Options --batch-script and --env-vars are mutually exclusive");
    }
    storedText = text;
  }

  private static boolean saysYes(String answer) {
    if (!answer.matches("(?i)|y|yes|n|no")) {
      throw CommandFailure.error(
          "Invalid --whole-hetjob value \"" + answer + "\". Valid values: [yes|no].");
    }
    return !answer.matches("(?i)no?");
  }

  /** The fields of {@code --format}, then those of {@code --brief} or {@code --long}. */
  List<String> fields() {
    List<String> all =
        ImmutableList.<String>builder().addAll(fields).addAll(Words.of(preset)).build();
    return all.isEmpty() ? usual : all;
  }

  private void setUnit(String letter) {
    unit = Ascii.toUpperCase(letter);
    if (unit.length() != 1 || !UNITS.contains(unit)) {
      throw CommandFailure.plain(1, "sacct: fatal: Invalid unit type");
    }
  }

  /** MiB in the unit that was asked for, or else in the largest that shows them exactly. */
  String memory(long mebibytes) {
    if (unit.isEmpty() || mebibytes == 0) {
      return Amounts.memory(mebibytes);
    }
    double amount = mebibytes * Math.pow(1024, UNITS.indexOf('M') - UNITS.indexOf(unit));
    return String.format(
        Locale.ROOT, amount == Math.rint(amount) ? "%.0f%s" : "%.2f%s", amount, unit);
  }
}
