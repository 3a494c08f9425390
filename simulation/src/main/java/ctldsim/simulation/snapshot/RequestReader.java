package ctldsim.simulation.snapshot;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import com.google.common.primitives.Ints;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.kernel.Clock;
import ctldsim.common.message.BatchWork;
import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.SharedFiles;
import ctldsim.common.process.User;
import ctldsim.controller.license.LicenseList;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobRequestBuilder;
import ctldsim.protocol.job.StoredOption;
import ctldsim.protocol.job.Submission;
import ctldsim.simulation.snapshot.text.ShowRecord;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads from a job's record all of its request but the resources and the partitions. */
final class RequestReader {
  /** No script is known, so the job works until its time limit ends it. */
  private static final BatchWork ENDLESS = new BatchWork.Timed(Clock.NEVER, ExitStatus.SUCCESS);

  private static final ImmutableSet<Submission.Given> ALL_GIVEN =
      Sets.immutableEnumSet(EnumSet.allOf(Submission.Given.class));
  private static final Pattern TERM =
      Pattern.compile(
          "((?:after(?:any|ok|notok|corr)?(?::\\d{1,9}(?:_(?:\\d{1,9}|\\*))?(?:\\+\\d{1,9})?)+)|singleton)"
              + "(?:\\((unfulfilled|failed)\\))?");
  private static final ImmutableList<String> TRES_KEYS =
      ImmutableList.of(
          "CpusPerTres",
          "MemPerTres",
          "TresBind",
          "TresPerJob",
          "TresPerNode",
          "TresPerSocket",
          "TresPerTask");
  private static final ImmutableMap<String, StoredOption> STORED =
      ImmutableMap.of(
          "AdminComment", StoredOption.ADMIN_COMMENT,
          "Extra", StoredOption.EXTRA,
          "MailType", StoredOption.MAIL_TYPE,
          "MailUser", StoredOption.MAIL_USER,
          "MCS_label", StoredOption.MCS_LABEL,
          "Network", StoredOption.NETWORK,
          "NtasksPerTRES", StoredOption.TASKS_PER_GPU,
          "WCKey", StoredOption.WCKEY);
  private static final ImmutableList<String> UNMODELLED_KEYS =
      ImmutableList.of("BurstBuffer", "CronJob", "ThreadSpec");

  private final Site site;
  private final ShowRecord record;
  private final Consumer<String> lose;

  /** What the request cannot keep is told to {@code lose}. */
  RequestReader(Site site, ShowRecord record, Consumer<String> lose) {
    this.site = site;
    this.record = record;
    this.lose = lose;
  }

  JobRequestBuilder read(User user) {
    noteUnmodelledFields();
    ImmutableList<String> qos = ImmutableList.copyOf(record.list("QOS"));
    return JobRequest.builder(user, record.get("JobName"))
        .work(record.is("BatchFlag", "0") ? null : ENDLESS)
        .account(record.find("Account").orElse(null))
        .qos(Iterables.getFirst(qos, null))
        .qosChoices(qos.size() > 1 ? qos : ImmutableList.of())
        .reservation(record.find("Reservation").orElse(null))
        .licenses(licenses())
        .timeLimit(
            record.is("TimeLimit", "Partition_Limit")
                ? OptionalLong.empty()
                : record.duration("TimeLimit"))
        .timeMin(record.duration("TimeMin"))
        .deadline(record.moment("Deadline"))
        .dependency(dependency())
        .killOnInvalidDependency(
            record
                .find("KillOnInvalidDependent")
                .or(() -> record.find("KillOInInvalidDependent"))
                .map("Yes"::equals)
                .orElse(null))
        .nice(Ints.saturatedCast(record.number("Nice", 0)))
        .requeue(record.find("Requeue").map(flag -> !flag.equals("0")).orElse(null))
        .submission(submission());
  }

  private void noteUnmodelledFields() {
    for (String key : UNMODELLED_KEYS) {
      record.find(key).ifPresent(value -> lose.accept(key + " is not modelled, and has no effect"));
    }

    if (ResourceReader.part(record, "CoreSpec", '-', 0) > 0) {
      lose.accept("CoreSpec is not modelled, and has no effect");
    }
  }

  /** A license that slurmdbd keeps count of is in no file, and would never be free. */
  private @Nullable String licenses() {
    String asked = record.find("Licenses").orElse("");
    if (asked.isEmpty()) {
      return null;
    }
    if (asked.contains("|")) {
      asked = record.find("LicensesAlloc").orElse(asked);
    }
    Set<String> declared = LicenseList.declared(site.conf()).keySet();
    List<String> kept = new ArrayList<>();
    for (String item : Splitter.on(CharMatcher.anyOf(",;|")).omitEmptyStrings().split(asked)) {
      String name = Splitter.on(CharMatcher.anyOf(":=")).splitToList(item).get(0);
      if (declared.contains(name)) {
        kept.add(item);
      } else {
        lose.accept("slurm.conf has no license " + name + ", so it is taken to be free");
      }
    }
    return kept.isEmpty() ? null : String.join(asked.contains("|") ? "|" : ",", kept);
  }

  private @Nullable String dependency() {
    List<String> terms = new ArrayList<>();
    for (String printed : printedTerms()) {
      Matcher term = TERM.matcher(printed);
      if (term.matches()) {
        terms.add(term.group(1));
      } else {
        lose.accept("the dependency " + printed + " is not modelled, and counts as met");
      }
    }
    return terms.isEmpty()
        ? null
        : String.join(record.get("Dependency").contains("?") ? "?" : ",", terms);
  }

  /** The terms that stay failed, although the jobs that they name may have been forgotten. */
  ImmutableList<String> failedDependencies() {
    ImmutableList.Builder<String> failed = ImmutableList.builder();
    for (String printed : printedTerms()) {
      Matcher term = TERM.matcher(printed);
      if (term.matches() && "failed".equals(term.group(2))) {
        failed.add(term.group(1));
      }
    }
    return failed.build();
  }

  private Iterable<String> printedTerms() {
    return Splitter.on(CharMatcher.anyOf(",?"))
        .omitEmptyStrings()
        .split(record.find("Dependency").orElse(""));
  }

  private ImmutableMap<StoredOption, String> stored() {
    Map<StoredOption, String> options = new EnumMap<>(StoredOption.class);
    STORED.forEach(
        (key, option) -> record.find(key).ifPresent(value -> options.put(option, value)));
    record
        .find("QOS")
        .filter(list -> list.contains(","))
        .ifPresent(list -> options.put(StoredOption.QOS, list));
    if (record.is("Reboot", "1")) {
      options.put(StoredOption.REBOOT, "1");
    }
    SlurmTime.parseSeconds(record.find("DelayBoot").orElse("0")).stream()
        .filter(seconds -> seconds > 0)
        .forEach(seconds -> options.put(StoredOption.DELAY_BOOT, Long.toString(seconds)));
    return Maps.immutableEnumMap(options);
  }

  private Submission submission() {
    ImmutableMap.Builder<String, String> tres = ImmutableMap.builder();
    TRES_KEYS.forEach(key -> record.find(key).ifPresent(value -> tres.put(key, value)));
    Optional<String> stdout = record.find("StdOut");
    return Submission.DEFAULT.toBuilder()
        .submitLine(record.find("SubmitLine").orElse(""))
        .command(record.find("Command").orElse(null))
        .workDir(record.find("WorkDir").orElse(SharedFiles.WORKING_FOLDER))
        .stdout(stdout.orElse(null))
        .stderr(record.find("StdErr").orElse(null))
        .comment(record.find("Comment").orElse(null))
        .stored(stored())
        .tres(tres.buildOrThrow())
        .given(ALL_GIVEN)
        .build();
  }
}
