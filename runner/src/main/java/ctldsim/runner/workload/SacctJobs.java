package ctldsim.runner.workload;

import static ctldsim.runner.workload.SacctColumn.ACCOUNT;
import static ctldsim.runner.workload.SacctColumn.ALLOC_CPUS;
import static ctldsim.runner.workload.SacctColumn.ALLOC_TRES;
import static ctldsim.runner.workload.SacctColumn.ELAPSED;
import static ctldsim.runner.workload.SacctColumn.ELAPSED_RAW;
import static ctldsim.runner.workload.SacctColumn.ELIGIBLE;
import static ctldsim.runner.workload.SacctColumn.END;
import static ctldsim.runner.workload.SacctColumn.GOOD_DUMP;
import static ctldsim.runner.workload.SacctColumn.JOB_ID;
import static ctldsim.runner.workload.SacctColumn.JOB_ID_RAW;
import static ctldsim.runner.workload.SacctColumn.NODE_LIST;
import static ctldsim.runner.workload.SacctColumn.N_CPUS;
import static ctldsim.runner.workload.SacctColumn.PARTITION;
import static ctldsim.runner.workload.SacctColumn.QOS;
import static ctldsim.runner.workload.SacctColumn.REQ_CPUS;
import static ctldsim.runner.workload.SacctColumn.REQ_TRES;
import static ctldsim.runner.workload.SacctColumn.START;
import static ctldsim.runner.workload.SacctColumn.STATE;
import static ctldsim.runner.workload.SacctColumn.SUBMIT;
import static ctldsim.runner.workload.SacctColumn.TIME_LIMIT;
import static ctldsim.runner.workload.SacctColumn.TIME_LIMIT_RAW;
import static ctldsim.runner.workload.SacctColumn.UID;
import static ctldsim.runner.workload.SacctColumn.USER;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Interner;
import com.google.common.collect.Interners;
import com.google.common.collect.Lists;
import com.google.common.primitives.ImmutableIntArray;
import ctldsim.common.error.InputException;
import ctldsim.common.error.Notice;
import ctldsim.common.error.SourceLocation;
import ctldsim.common.format.SlurmTime;
import ctldsim.runner.workload.TraceJob.Recorded;
import ctldsim.runner.workload.TraceJob.Terms;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Decides what each row of an sacct dump is: a step, a job to skip, or jobs to replay. */
final class SacctJobs {
  private static final int MOST_ID_CHARACTERS = 10_000;
  private static final int MOST_TASKS = 4_000_001;
  private static final int MOST_TASKS_FROM_RANGES = 500_000;
  private static final Pattern TASK_RANGE =
      Pattern.compile("(\\d{1,7})(?:-(\\d{1,7})(?::([1-9]\\d{0,6}))?)?");

  private final Consumer<TraceJob> jobs;
  private final Workload.Listener listener;
  private final TraceDates dates;
  private final Interner<Terms> terms = Interners.newStrongInterner();
  private boolean marksSteps;
  private boolean hasLimits = true;
  private int tasksFromRanges;
  private String lastId = "";

  SacctJobs(TraceText text, Consumer<TraceJob> jobs, Workload.Listener listener) {
    this.jobs = jobs;
    this.listener = listener;
    this.dates = new TraceDates(text.head(), listener::notice);
  }

  /** Refuses a table that lacks what no replay can do without. */
  void checkColumns(Set<SacctColumn> columns, SourceLocation header) {
    Predicate<List<SacctColumn>> lacks = choices -> Collections.disjoint(columns, choices);
    List<String> missing = new ArrayList<>();
    for (List<SacctColumn> choices :
        List.of(
            List.of(JOB_ID, JOB_ID_RAW),
            List.of(SUBMIT),
            columns.contains(START)
                ? List.of(ELAPSED, ELAPSED_RAW, END)
                : List.of(ELAPSED, ELAPSED_RAW),
            List.of(REQ_CPUS, REQ_TRES, ALLOC_CPUS, N_CPUS, ALLOC_TRES))) {
      if (lacks.test(choices)) {
        missing.add(choices.get(0).heading());
      }
    }
    if (!missing.isEmpty()) {
      throw new InputException(
          header,
          "the dump lacks the "
              + (missing.size() == 1 ? "column " : "columns ")
              + String.join(", ", missing),
          "dump again with: " + GOOD_DUMP);
    }
    hasLimits = !lacks.test(List.of(TIME_LIMIT, TIME_LIMIT_RAW));
    marksSteps = hasLimits || columns.contains(PARTITION);
    if (!hasLimits) {
      listener.notice(
          Notice.warning(
              header,
              "there is no column Timelimit, so each job's limit is its run time, which flatters backfill"));
    }
  }

  void add(SacctRow row) {
    String id = row.firstText(JOB_ID, JOB_ID_RAW);
    if (isStep(id, row)) {
      return;
    }
    if (id.isEmpty() || id.length() > MOST_ID_CHARACTERS) {
      throw new InputException("JobID is " + (id.isEmpty() ? "empty" : "too long"));
    }
    lastId = id;
    OptionalLong submit = row.parse(SUBMIT, dates::parse);
    OptionalLong start = row.parse(START, dates::parse);
    OptionalLong runTime = runTime(row, start);
    SacctResources resources = new SacctResources(row);
    List<String> ids = idsOf(id);
    Optional<String> cause =
        whyNotRun(row, runTime)
            .or(
                () ->
                    Optional.ofNullable(
                        submit.isEmpty()
                            ? "no time of submission"
                            : resources.cpus() == 0 ? "no CPUs" : null));
    if (cause.isPresent()) {
      listener.skipped(cause.get(), ids.size());
      return;
    }
    tasksFromRanges += ids.size() - 1;
    if (tasksFromRanges > MOST_TASKS_FROM_RANGES) {
      throw new InputException(
          "ranges of tasks that ran add up to more than the limit of " + MOST_TASKS_FROM_RANGES);
    }
    long submitted = submit.orElseThrow();
    long eligible = Math.max(submitted, row.parse(ELIGIBLE, dates::parse).orElse(submitted));
    // A row for a range of tasks has one start, which cannot be each task's own.
    Recorded recorded =
        start.isEmpty() || start.getAsLong() < submitted || id.contains("[")
            ? null
            : new Recorded(
                start.getAsLong(), Math.max(resources.cpus(), resources.allocatedCpus()));
    OptionalLong limit = hasLimits ? timeLimit(row) : TraceJob.limitOf(runTime.orElseThrow());
    Terms asked = termsOf(row, resources);
    for (String each : ids) {
      jobs.accept(
          new TraceJob(
              each,
              submitted,
              recorded == null ? eligible : Math.min(eligible, recorded.start()),
              runTime.orElseThrow(),
              limit,
              /* limitIsInvented= */ limit.isEmpty() ? !namesPartitionLimit(row) : !hasLimits,
              asked,
              recorded));
    }
  }

  /**
   * A spreadsheet turns step 7.0 into 7, and may turn job 7 into 7.0. A step has no limit or
   * partition.
   */
  private boolean isStep(String id, SacctRow row) {
    boolean dotted = id.contains(".") && !id.contains("[");
    if (!marksSteps || (dotted && !id.endsWith(".0"))) {
      return dotted;
    }
    return row.firstText(TIME_LIMIT, TIME_LIMIT_RAW, PARTITION).isEmpty()
        ? dotted || id.equals(lastId)
        : dotted && id.equals(lastId + ".0");
  }

  private static Optional<String> whyNotRun(SacctRow row, OptionalLong runTime) {
    String state = Ascii.toUpperCase(row.text(STATE));
    if (state.startsWith("PENDING")) {
      return Optional.of("still pending");
    }
    if (runTime.orElse(0) > 0) {
      return Optional.empty();
    }
    if (state.startsWith("CANCELLED")) {
      return Optional.of("cancelled while pending");
    }
    boolean hadNoNodes =
        row.text(NODE_LIST).startsWith("None ass") || row.text(START).matches("(?i)none|unknown");
    return hadNoNodes
        ? Optional.of("never started")
        : runTime.isEmpty() ? Optional.of("no run time") : Optional.empty();
  }

  private OptionalLong runTime(SacctRow row, OptionalLong start) {
    OptionalLong seconds =
        row.parse(
            ELAPSED_RAW, text -> OptionalLong.of(SacctValues.count(text, TraceJob.MOST_SECONDS)));
    if (seconds.isEmpty()) {
      seconds =
          row.parse(
              ELAPSED,
              text ->
                  text.equals("INVALID")
                      ? OptionalLong.empty()
                      : OptionalLong.of(SacctValues.duration(text)));
    }
    if (seconds.isPresent() || start.isEmpty()) {
      return seconds;
    }
    OptionalLong end = row.parse(END, dates::parse);
    return end.orElse(-1) < start.getAsLong()
        ? OptionalLong.empty()
        : OptionalLong.of(end.getAsLong() - start.getAsLong());
  }

  private static boolean namesPartitionLimit(SacctRow row) {
    return Ascii.toLowerCase(row.firstText(TIME_LIMIT_RAW, TIME_LIMIT)).startsWith("partition");
  }

  private static OptionalLong timeLimit(SacctRow row) {
    return row.parse(
        row.text(TIME_LIMIT_RAW).isEmpty() ? TIME_LIMIT : TIME_LIMIT_RAW,
        text -> {
          if (SlurmTime.meansNoLimit(text)) {
            return OptionalLong.of(SlurmTime.INFINITE);
          }
          if (namesPartitionLimit(row) || text.equals("INVALID")) {
            return OptionalLong.empty();
          }
          // Less than one minute is a spreadsheet's fraction of a day, which is refused as a
          // duration.
          long seconds =
              text.contains(":") || text.matches("0[.,].*")
                  ? SacctValues.duration(text)
                  : 60 * SacctValues.count(text, TraceJob.MOST_SECONDS);
          return seconds == 0 ? OptionalLong.empty() : TraceJob.limitOf(seconds);
        });
  }

  private Terms termsOf(SacctRow row, SacctResources resources) {
    String user = row.firstText(USER, UID);
    RecordedOptions options = new RecordedOptions(row);
    return terms.intern(
        new Terms(
            user.isEmpty() ? "unknown" : user,
            Strings.emptyToNull(row.text(ACCOUNT)),
            Strings.emptyToNull(Splitter.on(',').splitToList(row.text(QOS)).get(0)),
            ImmutableList.copyOf(Splitter.on(',').omitEmptyStrings().split(row.text(PARTITION))),
            options.request(resources),
            resources.licenses(),
            options.extras()));
  }

  /** The tasks of {@code 7_[1-3,9%2]}. A list that sacct has cut short counts as far as it goes. */
  private static List<String> idsOf(String id) {
    int bracket = id.indexOf("_[");
    if (bracket < 0) {
      return List.of(id.endsWith(".0") ? id.substring(0, id.length() - 2) : id);
    }
    ImmutableIntArray.Builder tasks = ImmutableIntArray.builder();
    int count = 0;
    String list =
        Splitter.on(CharMatcher.anyOf("%]")).splitToList(id.substring(bracket + 2)).get(0);
    for (String range : Splitter.on(',').split(list)) {
      Matcher parts = TASK_RANGE.matcher(range);
      if (parts.matches()) {
        int first = SacctValues.number(parts.group(1));
        int last = Math.max(first, SacctValues.number(parts.group(2)));
        for (int task = first;
            task <= last;
            task += Math.max(1, SacctValues.number(parts.group(3)))) {
          tasks.add(task);
          count++;
        }
      }
      if (count > MOST_TASKS || range.matches("[-\\d]*\\d{8}.*")) {
        throw new InputException("JobID has more than Slurm's limit of " + MOST_TASKS + " tasks");
      }
    }
    String prefix = id.substring(0, bracket + 1);
    return count == 0
        ? List.of(id)
        : Lists.transform(tasks.build().asList(), task -> prefix + task);
  }
}
