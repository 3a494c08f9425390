package ctldsim.runner.workload;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Doubles;
import com.google.common.primitives.Ints;
import ctldsim.common.error.InputException;
import ctldsim.common.error.Notice;
import ctldsim.protocol.job.ResourceRequest;
import ctldsim.runner.workload.TraceJob.Recorded;
import ctldsim.runner.workload.TraceJob.Terms;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the Standard Workload Format: a line of 18 numbers for each job, with -1 for unknown. */
final class SwfReader {
  private static final int FIELDS = 18;
  private static final int JOB = 0;
  private static final int SUBMIT = 1;
  private static final int WAIT = 2;
  private static final int RUN_TIME = 3;
  private static final int ALLOCATED_CPUS = 4;
  private static final int REQUESTED_CPUS = 7;
  private static final int REQUESTED_TIME = 8;
  private static final int STATUS = 10;
  private static final int USER = 11;
  private static final int GROUP = 12;

  private static final int PART_GOES_ON = 2;
  private static final int LAST_PART_FAILED = 4;
  private static final Pattern LISTS_ONLY_PARTS = Pattern.compile("(?im)^;\\h*Preemption:\\h*Yes");
  private static final Pattern LIMITS_CPU_TIME =
      Pattern.compile("(?im)^;.*requested[ _]time.{0,60}\\bCPU[ _]time");

  private final TraceText text;
  private final boolean listsOnlyParts;
  private final boolean limitsCpuTime;

  /** The jobs that were swapped out, each with the run time of its parts so far. */
  private final Map<Long, TraceJob> swappedOut = new LinkedHashMap<>();

  private final Workload.Listener listener;
  private final int[] starts = new int[FIELDS];
  private final int[] ends = new int[FIELDS];
  private final Map<Long, ResourceRequest> byCpus = new HashMap<>();
  private final Map<Long, String> users = new HashMap<>();
  private final Map<Long, String> groups = new HashMap<>();
  private String line = "";

  // Jobs come in bursts that are alike, and a whole trace is held in memory.
  private @Nullable Terms lastTerms;
  private long lastUser;
  private long lastGroup;
  private long lastCpus;

  SwfReader(TraceText text, Workload.Listener listener) {
    this.text = text;
    this.listener = listener;
    this.listsOnlyParts = LISTS_ONLY_PARTS.matcher(text.head()).find();
    this.limitsCpuTime = LIMITS_CPU_TIME.matcher(text.head()).find();
    if (limitsCpuTime) {
      listener.notice(
          Notice.note("the header says that requested time is CPU time, so it ends no job"));
    }
  }

  /** Whether the first line of data is a job's 18 numbers. */
  static boolean beginsWithJob(String head) {
    String first = head.lines().filter(SwfReader::isData).findFirst().orElse("");
    return CharMatcher.anyOf("0123456789-+.,;\" \t").matchesAllOf(first)
        && Splitter.on(CharMatcher.anyOf(",;\" \t")).omitEmptyStrings().splitToList(first).size()
            >= FIELDS;
  }

  private static boolean isData(String line) {
    char first = firstCharacter(line);
    return first >= '0' && first <= '9';
  }

  private static char firstCharacter(String line) {
    for (int at = 0; at < line.length(); at++) {
      if (!isPadding(line.charAt(at))) {
        return line.charAt(at);
      }
    }
    return ';';
  }

  private static boolean isPadding(char character) {
    return character <= ' ' || character == '"' || character == '\u00a0';
  }

  void read(Consumer<TraceJob> jobs) {
    char separator = 0;
    for (String next = text.nextLine(); next != null; next = text.nextLine()) {
      line = next;
      char first = firstCharacter(line);
      // A spreadsheet puts titles above the data, and saves an empty row as its separators.
      if (separator == 0 ? !isData(line) : first == ';' || first == '#' || isEmptyRow(first)) {
        continue;
      }
      if (separator == 0) {
        separator = separatorOf(line);
      }
      split(separator);
      readLine(jobs);
    }
    swappedOut.values().forEach(jobs);
  }

  private boolean isEmptyRow(char first) {
    return first == ',' && CharMatcher.anyOf(",\" ").matchesAllOf(line);
  }

  private static char separatorOf(String line) {
    for (char candidate : new char[] {';', ','}) {
      if (CharMatcher.is(candidate).countIn(line) >= FIELDS - 1) {
        return candidate;
      }
    }
    return ' ';
  }

  private void split(char separator) {
    int at = 0;
    int length = line.length();
    for (int field = 0; field < FIELDS; field++) {
      while (at < length && isPadding(line.charAt(at))) {
        at++;
      }
      if (at >= length + (separator == ' ' ? 0 : 1)) {
        throw new InputException(
            text.location(),
            "the line has " + field + " fields, and a job in SWF has " + FIELDS,
            "write -1 for what is not known, and begin a comment with ;");
      }
      starts[field] = at;
      while (at < length
          && (separator == ' ' ? !isPadding(line.charAt(at)) : line.charAt(at) != separator)) {
        at++;
      }
      ends[field] = at++;
    }
  }

  /** A job that was swapped out has a line for each part, and in most logs one for the whole. */
  private void readLine(Consumer<TraceJob> jobs) {
    long status = number(STATUS);
    if (status < PART_GOES_ON || status > LAST_PART_FAILED) {
      readJob(jobs);
    } else if (listsOnlyParts) {
      long id = number(JOB);
      if (swappedOut.computeIfPresent(
              id, (same, job) -> job.longerBy(Math.max(0, number(RUN_TIME))))
          == null) {
        readJob(first -> swappedOut.put(id, first));
      }
      if (status != PART_GOES_ON && swappedOut.containsKey(id)) {
        jobs.accept(swappedOut.remove(id));
      }
    }
  }

  private void readJob(Consumer<TraceJob> jobs) {
    long id = number(JOB);
    long submit = number(SUBMIT);
    long runTime = number(RUN_TIME);
    long allocated = number(ALLOCATED_CPUS);
    long requested = number(REQUESTED_CPUS);
    long cpus = requested > 0 ? requested : allocated;
    long limit = number(REQUESTED_TIME);
    long wait = number(WAIT);
    if (runTime <= 0) {
      listener.skipped("no run time", 1);
    } else if (cpus <= 0) {
      listener.skipped("no CPUs", 1);
    } else if (submit < 0) {
      listener.skipped("no time of submission", 1);
    } else {
      jobs.accept(
          new TraceJob(
              Long.toString(id),
              submit,
              submit,
              runTime,
              TraceJob.limitOf(limit > 0 ? limit : runTime),
              /* limitIsInvented= */ limit <= 0 || limitsCpuTime,
              terms(cpus),
              wait < 0 ? null : new Recorded(submit + wait, allocated > 0 ? allocated : cpus)));
    }
  }

  private Terms terms(long cpus) {
    long user = number(USER);
    long group = number(GROUP);
    if (lastTerms == null || user != lastUser || group != lastGroup || cpus != lastCpus) {
      lastTerms = termsOf(user, group, cpus);
      lastUser = user;
      lastGroup = group;
      lastCpus = cpus;
    }
    return lastTerms;
  }

  private Terms termsOf(long user, long group, long cpus) {
    return new Terms(
        users.computeIfAbsent(user, known -> known < 0 ? "unknown" : "user" + known),
        group < 0 ? null : groups.computeIfAbsent(group, known -> "group" + known),
        /* qos= */ null,
        ImmutableList.of(),
        byCpus.computeIfAbsent(
            cpus,
            tasks -> ResourceRequest.DEFAULT.toBuilder().tasks(Ints.saturatedCast(tasks)).build()),
        /* licenses= */ null,
        TraceJob.Extras.NONE);
  }

  private long number(int field) {
    int at = starts[field];
    int end = ends[field];
    boolean negative = at < end && line.charAt(at) == '-';
    int first = negative ? ++at : at;
    long value = 0;
    for (; at < end && value <= TraceJob.MOST_SECONDS; at++) {
      int digit = line.charAt(at) - '0';
      if (digit < 0 || digit > 9) {
        break;
      }
      value = 10 * value + digit;
    }
    if (at < end || at == first || value > TraceJob.MOST_SECONDS) {
      return unusualNumber(field);
    }
    return negative ? -value : value;
  }

  private long unusualNumber(int field) {
    String word = CharMatcher.anyOf(" \t\"").trimFrom(line.substring(starts[field], ends[field]));
    String what = "field " + (field + 1) + " is \"" + word + "\"";
    if (word.matches("-?[1-9]\\d{0,2},\\d{3}")) {
      throw new InputException(
          text.location(),
          what + ", whose comma may mark thousands or a fraction",
          "save numbers without separators of thousands");
    }
    Double value = word.isEmpty() ? Double.valueOf(-1) : Doubles.tryParse(word.replace(',', '.'));
    if (value == null || !(Math.abs(value) <= TraceJob.MOST_SECONDS)) {
      throw new InputException(
          text.location(), what + ", not a number up to " + TraceJob.MOST_SECONDS);
    }
    return (long) (field == RUN_TIME ? Math.ceil(value) : Math.rint(value));
  }
}
