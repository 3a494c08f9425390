package ctldsim.commands.stored;

import static com.google.common.base.Strings.nullToEmpty;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import ctldsim.commands.show.Words;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.StoredOption;
import ctldsim.protocol.job.Submission;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The events of {@code --mail-type}, in the order of the JSON. */
public enum MailEvent {
  BEGIN("BEGIN"),
  END("END"),
  FAIL("FAIL"),
  REQUEUE("REQUEUE"),
  TIME_LIMIT("TIME=100%"),
  TIME_LIMIT_90("TIME=90%"),
  TIME_LIMIT_80("TIME=80%"),
  TIME_LIMIT_50("TIME=50%"),
  STAGE_OUT("STAGE_OUT"),
  ARRAY_TASKS("ARRAY_TASKS"),
  INVALID_DEPEND("INVALID_DEPENDENCY");

  private static final ImmutableList<MailEvent> ALL =
      ImmutableList.of(INVALID_DEPEND, BEGIN, END, FAIL, REQUEUE, STAGE_OUT);

  private final String dataName;

  MailEvent(String dataName) {
    this.dataName = dataName;
  }

  /** The list as scontrol shows it. Unknown words are passed over, but one must be known. */
  public static Optional<String> normalize(String list) {
    if (Words.contain(list, "NONE")) {
      return Optional.of("");
    }
    Stream<MailEvent> shown =
        Stream.of(
            ARRAY_TASKS,
            INVALID_DEPEND,
            BEGIN,
            END,
            FAIL,
            REQUEUE,
            STAGE_OUT,
            TIME_LIMIT_50,
            TIME_LIMIT_80,
            TIME_LIMIT_90,
            TIME_LIMIT);
    String events =
        shown.filter(event -> event.isIn(list)).map(MailEvent::name).collect(joining(","));
    return Optional.ofNullable(Strings.emptyToNull(events));
  }

  /** The job's events as the JSON names them. */
  public static List<String> dataNames(Submission submission) {
    String list = nullToEmpty(submission.text(StoredOption.MAIL_TYPE));
    return Arrays.stream(values())
        .filter(event -> event.isIn(list))
        .map(event -> event.dataName)
        .toList();
  }

  /** Who gets the job's mail. */
  public static String recipient(JobRequest job) {
    return requireNonNullElse(job.submission().text(StoredOption.MAIL_USER), job.user().name());
  }

  private boolean isIn(String list) {
    return Words.contain(list, name()) || (ALL.contains(this) && Words.contain(list, "ALL"));
  }
}
