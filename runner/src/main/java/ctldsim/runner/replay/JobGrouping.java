package ctldsim.runner.replay;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import com.google.common.math.LongMath;
import ctldsim.common.error.InputException;
import ctldsim.protocol.job.JobRequest;
import ctldsim.runner.workload.TraceJob;
import java.math.RoundingMode;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A way to sort jobs into groups, as {@code --by} names it. */
public enum JobGrouping {
  USER("user", "users", "User"),
  ACCOUNT("account", "accounts", "Account"),
  QOS("qos", "qos", "QOS"),
  SIZE("size", "sizes", "Size");

  private static final String NONE = "(none)";
  private static final List<String> SIZES =
      IntStream.range(0, Long.SIZE / 2)
          .mapToObj(power -> sizeUpTo(LongMath.pow(4, power)))
          .toList();

  private final String word;
  private final String key;
  private final String title;

  JobGrouping(String word, String key, String title) {
    this.word = word;
    this.key = key;
    this.title = title;
  }

  /** The groupings of these words, in the order of this enum. */
  public static ImmutableSet<JobGrouping> named(List<String> words) {
    return words.stream().map(JobGrouping::named).collect(Sets.toImmutableEnumSet());
  }

  private static JobGrouping named(String word) {
    return Stream.of(values())
        .filter(
            each ->
                Ascii.equalsIgnoreCase(each.word, word) || Ascii.equalsIgnoreCase(each.key, word))
        .findFirst()
        .orElseThrow(
            () ->
                new InputException(
                    null,
                    "--by cannot group jobs by \"" + word + "\"",
                    "choose from user, account, qos and size; partitions are always shown"));
  }

  public String word() {
    return word;
  }

  /** Its key in JSON, which is also its plural. */
  public String key() {
    return key;
  }

  public String title() {
    return title;
  }

  /**
   * The group of a job. {@code accepted} has the default account and QOS, unless it was refused.
   */
  String groupOf(TraceJob job, @Nullable JobRequest accepted) {
    return switch (this) {
      case USER -> job.terms().user();
      case ACCOUNT -> either(job.terms().account(), accepted == null ? null : accepted.account());
      case QOS -> either(job.terms().qos(), accepted == null ? null : accepted.qos());
      case SIZE -> sizeOf(job);
    };
  }

  private static String either(@Nullable String named, @Nullable String given) {
    return named != null ? named : Objects.requireNonNullElse(given, NONE);
  }

  /** Powers of four of the trace's CPUs, so that a job has the same size under every setting. */
  private static String sizeOf(TraceJob job) {
    long cpus = Math.max(job.terms().cpus(), job.recorded() == null ? 1 : job.recorded().cpus());
    return SIZES.get((LongMath.log2(cpus, RoundingMode.CEILING) + 1) / 2);
  }

  private static String sizeUpTo(long most) {
    return most == 1 ? "1 CPU" : (most / 4 + 1) + "-" + most + " CPUs";
  }
}
