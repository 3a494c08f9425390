package ctldsim.commands.squeue;

import com.google.common.base.Ascii;
import ctldsim.commands.ClusterOption;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.commands.getopt.NoEffect;
import ctldsim.commands.getopt.OptionTable;
import ctldsim.commands.getopt.OptionVariables;
import ctldsim.commands.json.DataFormat;
import ctldsim.commands.layout.FieldHelp;
import ctldsim.commands.show.ListingStyle;
import ctldsim.commands.show.StateNames;
import ctldsim.commands.show.Words;
import ctldsim.common.format.SlurmTime;
import ctldsim.protocol.job.JobQuery;
import ctldsim.protocol.job.JobRef;
import ctldsim.protocol.job.JobState;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one squeue was asked for. */
final class SqueueOptions {
  static final OptionTable<SqueueOptions> TABLE =
      DataFormat.addOptions(new OptionTable<SqueueOptions>(), (to, format) -> to.format = format)
          .value("A|accounts=NAMES", "Only these accounts", (to, list) -> to.accounts = list)
          .flag("a|all", "Also hidden partitions", to -> to.showsHidden = true)
          .flag("r|array", "One row for each task of an array", to -> to.expandsArrays = true)
          .flag("expand-patterns", "Expand % in file names", to -> to.expandsPatterns = true)
          .value("o|format=FORMAT", "The columns, by letter", (to, text) -> to.letters = text)
          .value("O|Format=FORMAT", "The columns, by name", (to, text) -> to.fieldNames = text)
          .flag("helpformat", "List the letters of -o", to -> to.fieldHelp = FieldHelp.LETTERS)
          .flag("helpFormat", "List the names of -O", to -> to.fieldHelp = FieldHelp.NAMES)
          .flag("helpstate", "List the states", to -> to.listsStates = true)
          .flag("hide", "No hidden partitions", to -> to.showsHidden = false)
          .value("j|jobs[=IDS]", "Only these jobs, arrays or tasks", SqueueOptions::askForJobs)
          .value("L|licenses=NAMES", "Only users of these", (to, list) -> to.licenses = list)
          .flag("l|long", "Add the date, the long state and the limit", to -> to.isLong = true)
          .flag("me", "Only your jobs", to -> to.onlyMine = true)
          .value("n|name=NAMES", "Only jobs of these names", (to, list) -> to.names = list)
          .flag("noconvert", "Print memory in MiB", to -> to.convertsUnits = false)
          .value("w|nodelist|node|nodes=HOSTS", "Only jobs on these", (to, list) -> to.nodes = list)
          .flag("h|noheader", "No header", to -> to.withHeader = false)
          .flag("notme", "Only the jobs of others", to -> to.onlyOthers = true)
          .flag("only-job-state", "Print only the id and the state", to -> to.onlyState = true)
          .value("p|partitions=NAMES", "Only these partitions", (to, list) -> to.partitions = list)
          .flag("P|priority", "A pending job once for each partition", to -> to.perPartition = true)
          .value("q|qos=NAMES", "Only jobs with one of these QOS", (to, list) -> to.qos = list)
          .value("R|reservation=NAME", "Only its jobs", (to, name) -> to.reservation = name)
          .value(
              "running-over=TIME",
              "Only jobs that have run longer",
              (to, text) -> to.runningOver = duration(text))
          .value(
              "running-under=TIME",
              "Only jobs that have run less",
              (to, text) -> to.runningUnder = duration(text))
          .value(
              "S|sort=LETTERS", "Sort by these; a minus reverses one", (to, keys) -> to.sort = keys)
          .flag("start", "Pending jobs with their expected start", to -> to.showsStart = true)
          .value("t|states=STATES", "Only these states, or all", SqueueOptions::askForStates)
          .value("s|steps[=IDS]", "List steps instead of jobs", SqueueOptions::askForSteps)
          .value("u|user|users=NAMES", "Only jobs of these users", (to, list) -> to.users = list)
          .value(ClusterOption.FORM, ClusterOption.HELP, (to, list) -> to.clusters = list)
          .noEffect("federation local sibling|sib", NoEffect.ONE_CLUSTER)
          .noEffect("v|verbose", NoEffect.DEBUGGING)
          .notModelled("autocomplete= i|iterate=");

  static final OptionVariables<SqueueOptions> VARIABLES =
      new OptionVariables<>(
              TABLE,
              "SLURM_CLUSTERS=clusters SQUEUE_FEDERATION=federation SQUEUE_LOCAL=local SQUEUE_SIBLING=sibling SQUEUE_ACCOUNT=accounts SQUEUE_ALL=all SQUEUE_ARRAY=array SQUEUE_FORMAT=format"
                  + " SQUEUE_FORMAT2=Format SQUEUE_LICENSES=licenses SQUEUE_NAMES=name"
                  + " SQUEUE_PARTITION=partitions SQUEUE_PRIORITY=priority SQUEUE_QOS=qos"
                  + " SQUEUE_SORT=sort SQUEUE_STATES=states SQUEUE_USERS=users")
          .ofListings();

  @Nullable String accounts;
  @Nullable String licenses;
  @Nullable String names;
  @Nullable String nodes;
  @Nullable String partitions;
  @Nullable String qos;
  @Nullable String reservation;
  @Nullable String users;
  @Nullable String letters;
  @Nullable String fieldNames;
  @Nullable String sort;
  @Nullable String clusters;
  @Nullable DataFormat format;
  @Nullable FieldHelp fieldHelp;

  /** Long names in upper case; empty for the usual ones. */
  final Set<String> states = new HashSet<>();

  final List<JobRef> selectors = new ArrayList<>();
  List<String> operands = List.of();
  OptionalLong runningOver = OptionalLong.empty();
  OptionalLong runningUnder = OptionalLong.empty();
  boolean withHeader = true;
  boolean convertsUnits = true;
  boolean showsHidden;
  boolean expandsArrays;
  boolean expandsPatterns;
  boolean isLong;
  boolean onlyMine;
  boolean onlyOthers;
  boolean onlyState;
  boolean perPartition;
  boolean showsStart;
  boolean listsStates;
  boolean listsSteps;
  final ListingStyle style;
  private boolean takesJobIds;

  private SqueueOptions(ListingStyle style) {
    this.style = style;
  }

  static SqueueOptions read(CommandRun run) {
    SqueueOptions options = new SqueueOptions(new ListingStyle(run));
    VARIABLES.apply(run.name(), run.environment(), options);
    String presetLetters = options.letters;
    String presetNames = options.fieldNames;
    options.letters = null;
    options.fieldNames = null;
    options.operands = TABLE.parse(run.name(), run.arguments(), options);
    Iterator<String> operands = options.operands.iterator();
    if (options.takesJobIds && operands.hasNext()) {
      options.askForJobs(operands.next());
    } else if (options.listsSteps && operands.hasNext()) {
      options.askForSteps(operands.next());
    }
    if (operands.hasNext()) {
      throw CommandFailure.error("Unrecognized option: " + operands.next());
    }
    options.refuseTwoFormats();
    if (!options.choosesFormat()) {
      options.letters = presetLetters;
      options.fieldNames = presetLetters == null ? presetNames : null;
    }
    if (options.showsStart && options.states.isEmpty()) {
      options.states.add(JobState.PENDING.name());
    }
    return options;
  }

  /** Asking for a partition or a job by name finds it even where it is hidden. */
  JobQuery query() {
    JobRef only = selectors.size() == 1 ? selectors.get(0).whole() : null;
    boolean hidden = showsHidden || partitions != null || !selectors.isEmpty();
    return new JobQuery(only, hidden, /* details= */ format != null);
  }

  boolean showsPartition(String name) {
    return partitions == null || Words.of(partitions).contains(name);
  }

  private boolean choosesFormat() {
    return letters != null || fieldNames != null || isLong || showsStart || listsSteps || onlyState;
  }

  private void refuseTwoFormats() {
    if (letters != null && fieldNames != null) {
      throw CommandFailure.error("-O (--Format) is incompatible with -o (--format)");
    }
    if (letters != null && isLong) {
      throw CommandFailure.plain(
          1,
          "squeue: fatal: Options -o(--format) and -l(--long) are mutually exclusive. Please"
              + " remove one and retry.");
    }
  }

  private void askForJobs(String list) {
    takesJobIds = true;
    select(list);
  }

  private void select(String list) {
    if (!list.isEmpty()) {
      selectors.clear();
    }
    for (String id : Words.of(list)) {
      selectors.add(
          JobRef.parseSingle(id).orElseThrow(() -> CommandFailure.error("Invalid job id: " + id)));
    }
  }

  private void askForSteps(String list) {
    listsSteps = true;
    select(list);
    for (String id : Words.of(list)) {
      if (!id.contains(".")) {
        throw CommandFailure.error("Invalid job_step id: " + id + ".??");
      }
    }
  }

  private void askForStates(String list) {
    states.clear();
    for (String word : Ascii.equalsIgnoreCase(list, "all") ? StateNames.all() : Words.of(list)) {
      states.add(StateNames.parse(word).orElseThrow(() -> unknownState(word)));
    }
  }

  private static CommandFailure unknownState(String word) {
    return CommandFailure.error(
        "Invalid job state specified: "
            + word
            + "\nValid job states include: "
            + String.join(",", StateNames.all()));
  }

  private static OptionalLong duration(String text) {
    OptionalLong seconds = SlurmTime.parseSeconds(text);
    if (seconds.isEmpty()) {
      throw CommandFailure.error("Invalid time specification: " + text);
    }
    return seconds;
  }
}
