package ctldsim.commands.scancel;

import com.google.common.base.Ascii;
import ctldsim.protocol.job.JobStatus;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** scancel's filters, all of which a job must pass. */
final class JobFilters {
  /** Named, and in the order, as {@code --verbose} lists them. */
  enum Kind {
    ACCOUNT,
    JOB_NAME,
    NODELIST,
    PARTITION,
    QOS,
    RESERVATION,
    STATE,
    USER_NAME,
    WCKEY
  }

  private record Filter(String value, Predicate<JobStatus> test) {}

  private final Map<Kind, Filter> filters = new EnumMap<>(Kind.class);

  void set(Kind kind, String value, Predicate<JobStatus> test) {
    filters.put(kind, new Filter(value, test));
  }

  /** Sets a filter that passes the jobs whose {@code field} is exactly {@code value}. */
  void setEqual(Kind kind, String value, Function<JobStatus, @Nullable String> field) {
    set(kind, value, job -> value.equals(field.apply(job)));
  }

  boolean isEmpty() {
    return filters.isEmpty();
  }

  boolean pass(JobStatus job) {
    return filters.values().stream().allMatch(filter -> filter.test().test(job));
  }

  String describe() {
    StringBuilder text = new StringBuilder();
    filters.forEach(
        (kind, filter) ->
            text.append(Ascii.toLowerCase(kind.name()))
                .append('=')
                .append(filter.value())
                .append(' '));
    return text.toString();
  }
}
