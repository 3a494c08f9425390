package ctldsim.simulation.snapshot.text;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import com.google.common.primitives.Longs;
import ctldsim.common.error.InputException;
import ctldsim.common.error.SourceLocation;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.kernel.Clock;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.regex.Pattern;

/** The fields of one record. A bad value is an {@link InputException} that names its line. */
public final class ShowRecord {
  private static final ImmutableSet<String> NO_VALUE = ImmutableSet.of("", "(null)", "N/A", "n/a");
  private static final ImmutableSet<String> NO_MOMENT = ImmutableSet.of("Unknown", "None");
  private static final int[] NO_FIELDS = {};
  private static final Splitter COMMAS = Splitter.on(',').omitEmptyStrings();
  private static final Pattern MOMENT =
      Pattern.compile("\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d");

  private final String text;
  private final Map<String, int[]> fieldsByKey;

  /** For each field, where its value starts and where it ends. */
  private final int[] bounds;

  private final SourceLocation location;

  ShowRecord(String text, Map<String, int[]> fieldsByKey, int[] bounds, SourceLocation location) {
    this.text = text;
    this.fieldsByKey = fieldsByKey;
    this.bounds = bounds;
    this.location = location;
  }

  /** Its first line. */
  public SourceLocation location() {
    return location;
  }

  /** Whether the field is there, even without a value. */
  public boolean has(String key) {
    return fieldsByKey.containsKey(key);
  }

  /** Empty if the field is missing, or says that it has no value. */
  public Optional<String> find(String key) {
    int[] fields = fieldsByKey.get(key);
    if (fields == null) {
      return Optional.empty();
    }
    String value = valueOf(fields[0]).stripTrailing();
    return NO_VALUE.contains(value) ? Optional.empty() : Optional.of(value);
  }

  /** A field that every record has, exactly as it is printed. */
  public String get(String key) {
    int[] fields = fieldsByKey.get(key);
    if (fields == null) {
      throw new InputException(
          location, "this record has no " + key + "=", "was a part of the file lost?");
    }
    return valueOf(fields[0]);
  }

  public boolean is(String key, String value) {
    return value.equals(find(key).orElse(null));
  }

  /** The value of each field with this key. */
  public List<String> all(String key) {
    return Lists.transform(Ints.asList(fieldsByKey.getOrDefault(key, NO_FIELDS)), this::valueOf);
  }

  public ImmutableList<String> list(String key) {
    return find(key)
        .map(
            list ->
                list.indexOf(',') < 0
                    ? ImmutableList.of(list)
                    : ImmutableList.copyOf(COMMAS.split(list)))
        .orElse(ImmutableList.of());
  }

  public ImmutableList<String> hosts(String key) {
    return parse(key, "a list of hosts", list -> Optional.of(HostList.expand(list)))
        .orElse(ImmutableList.of());
  }

  public long number(String key, long otherwise) {
    return parse(key, "a number", value -> Optional.ofNullable(Longs.tryParse(value)))
        .orElse(otherwise);
  }

  /** Seconds, or {@code SlurmTime.INFINITE}. */
  public OptionalLong duration(String key) {
    return parse(key, "a time", value -> boxed(SlurmTime.parseSeconds(value)))
        .map(OptionalLong::of)
        .orElse(OptionalLong.empty());
  }

  /** {@code Clock.UNSET} if there is none. */
  public long moment(String key) {
    return parse(
            key,
            "a moment such as 2026-03-01T09:00:00, which Slurm prints without SLURM_TIME_FORMAT",
            ShowRecord::parseMoment)
        .orElse(Clock.UNSET);
  }

  /** Reads a date and a time of day as scontrol prints them. */
  public static Optional<Long> parseMoment(String value) {
    if (NO_MOMENT.contains(value)) {
      return Optional.of(Clock.UNSET);
    }
    try {
      // LocalDateTime.parse would take a fifth of the time that a large snapshot is read in.
      return MOMENT.matcher(value).matches()
          ? Optional.of(
              LocalDateTime.of(
                      Integer.parseInt(value, 0, 4, 10),
                      twoDigits(value, 5),
                      twoDigits(value, 8),
                      twoDigits(value, 11),
                      twoDigits(value, 14),
                      twoDigits(value, 17))
                  .toEpochSecond(ZoneOffset.UTC))
          : Optional.empty();
    } catch (DateTimeException noSuchDay) {
      return Optional.empty();
    }
  }

  private static int twoDigits(String text, int place) {
    return Integer.parseInt(text, place, place + 2, 10);
  }

  /**
   * The value as {@code parser} reads it, which gives nothing or throws if it is not {@code what}.
   */
  public <T> Optional<T> parse(String key, String what, Function<String, Optional<T>> parser) {
    Optional<String> value = find(key);
    if (value.isEmpty()) {
      return Optional.empty();
    }
    try {
      return Optional.of(parser.apply(value.get()).orElseThrow(() -> bad(key, what)));
    } catch (InputException malformed) {
      throw bad(key, what);
    }
  }

  /** The failure of a field whose value is not {@code what} it should be. */
  public InputException bad(String key, String what) {
    return new InputException(locationOf(key), key + "=" + get(key) + " is not " + what);
  }

  public SourceLocation locationOf(String key) {
    int[] fields = fieldsByKey.get(key);
    if (fields == null) {
      return location;
    }
    int start = bounds[2 * fields[0]];
    String before = text.substring(0, start);
    int lineEnd = text.indexOf('\n', start);
    return new SourceLocation(
        location.file(),
        location.line() + CharMatcher.is('\n').countIn(before),
        text.substring(before.lastIndexOf('\n') + 1, lineEnd < 0 ? text.length() : lineEnd));
  }

  private String valueOf(int field) {
    return text.substring(bounds[2 * field], bounds[2 * field + 1]);
  }

  /** The same number, as a parser for {@link #parse} must give it. */
  public static Optional<Long> boxed(OptionalLong number) {
    return number.isPresent() ? Optional.of(number.getAsLong()) : Optional.empty();
  }
}
