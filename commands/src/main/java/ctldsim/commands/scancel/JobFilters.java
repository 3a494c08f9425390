package ctldsim.commands.scancel;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import ctldsim.commands.show.NullText;
import ctldsim.commands.show.Words;
import ctldsim.protocol.job.JobStatus;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** scancel's filters, all of which a job must pass. */
final class JobFilters {
  /** Named, and in the order, as {@code --verbose} lists them. */
  enum Kind {
    ACCOUNT("account", "!="),
    JOB_NAME("name", "!="),
    NODELIST("nodes", "does not intersect with"),
    PARTITION("partition", "does not include"),
    QOS("qos", "!="),
    RESERVATION("reservation", "does not include"),
    STATE("state", "!="),
    USER_NAME("user id", "!="),
    WCKEY("wckey", "!=");

    private final String noun;
    private final String relation;

    Kind(String noun, String relation) {
      this.noun = noun;
      this.relation = relation;
    }
  }

  private record Filter(
      String value, Function<JobStatus, @Nullable String> field, Predicate<JobStatus> test) {}

  /** Whether the controller applies them, as with {@code --ctld}. */
  boolean areControllers;

  private final Map<Kind, Filter> filters = new EnumMap<>(Kind.class);

  void set(
      Kind kind,
      String value,
      Function<JobStatus, @Nullable String> field,
      Predicate<JobStatus> test) {
    filters.put(kind, new Filter(value, field, test));
  }

  /** Sets a filter that passes the jobs whose {@code field} is exactly {@code value}. */
  void setEqual(Kind kind, String value, Function<JobStatus, @Nullable String> field) {
    set(kind, value, field, job -> value.equals(field.apply(job)));
  }

  /**
   * scancel compares a job's list as a whole, and the controller each name (scenario
   * scancel-ctld-filters).
   */
  void setAmong(
      Kind kind,
      String value,
      Function<JobStatus, @Nullable String> asked,
      Function<JobStatus, @Nullable String> list) {
    set(
        kind,
        value,
        asked,
        job ->
            areControllers
                ? Words.of(Strings.nullToEmpty(list.apply(job))).contains(value)
                : value.equals(list.apply(job)));
  }

  boolean isEmpty() {
    return filters.isEmpty();
  }

  /** The controller's words for the first filter that {@code job} does not pass. */
  Optional<String> mismatch(JobStatus job) {
    return filters.entrySet().stream()
        .filter(filter -> !filter.getValue().test().test(job))
        .findFirst()
        .map(filter -> mismatch(filter.getKey(), filter.getValue(), job));
  }

  private static String mismatch(Kind kind, Filter filter, JobStatus job) {
    if (kind == Kind.NODELIST && job.nodes().isEmpty()) {
      return "Job does not have nodes but filter has nodes " + filter.value();
    }
    String own = NullText.orNull(filter.field().apply(job));
    return String.join(
        " ", "Job", kind.noun, own, kind.relation, "filter", kind.noun, filter.value());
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
