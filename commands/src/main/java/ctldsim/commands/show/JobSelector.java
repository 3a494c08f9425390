package ctldsim.commands.show;

import ctldsim.protocol.job.ArrayPlace;
import ctldsim.protocol.job.JobStatus;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An item of {@code --jobs}: {@code 7}, {@code 7_2} or {@code 7.0}.
 *
 * @param step what follows the dot, such as {@code 0} or {@code batch}
 */
public record JobSelector(long id, OptionalInt task, Optional<String> step) {
  private static final Pattern FORM =
      Pattern.compile("([1-9]\\d{0,9})(?:_(\\d{1,9}))?(?:\\.(\\d+|batch|extern|interactive))?");

  public static Optional<JobSelector> parse(String text) {
    Matcher parts = FORM.matcher(text);
    if (!parts.matches()) {
      return Optional.empty();
    }
    String task = parts.group(2);
    return Optional.of(
        new JobSelector(
            Long.parseLong(parts.group(1)),
            task == null ? OptionalInt.empty() : OptionalInt.of(Integer.parseInt(task)),
            Optional.ofNullable(parts.group(3))));
  }

  /** Whether it names this record, its array, or one of its tasks. */
  public boolean matches(JobStatus job) {
    ArrayPlace array = job.array();
    if (array == null || array.arrayId() != id) {
      return task.isEmpty() && job.id() == id;
    }
    return task.isEmpty() || array.tasks().contains(task.getAsInt());
  }

  /** Whether it names this step, or the whole of its job. */
  public boolean matches(JobStatus job, String stepSuffix) {
    return matches(job) && step.map(stepSuffix::equals).orElse(true);
  }
}
