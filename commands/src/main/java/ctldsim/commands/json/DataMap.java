package ctldsim.commands.json;

import com.google.common.base.Strings;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.Signals;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * An object of a {@code --json} or {@code --yaml} answer. Its keys keep the order in which they
 * were put.
 */
public final class DataMap {
  private static final long MINUTE = 60;

  /** A moment on the cluster's wall clock, which is written as Unix time. */
  record Moment(long time) {}

  private final Map<String, @Nullable Object> entries = new LinkedHashMap<>();

  /** Text that is unset is written as empty. */
  @CanIgnoreReturnValue
  public DataMap put(String key, @Nullable String text) {
    return add(key, Strings.nullToEmpty(text));
  }

  @CanIgnoreReturnValue
  public DataMap put(String key, long number) {
    return add(key, number);
  }

  @CanIgnoreReturnValue
  public DataMap put(String key, double number) {
    return add(key, number);
  }

  @CanIgnoreReturnValue
  public DataMap put(String key, boolean truth) {
    return add(key, truth);
  }

  @CanIgnoreReturnValue
  public DataMap put(String key, @Nullable DataMap inner) {
    return add(key, inner);
  }

  /** The items may be maps, numbers, texts or enums. They are read only as they are written. */
  @CanIgnoreReturnValue
  public DataMap put(String key, Iterable<?> items) {
    return add(key, items);
  }

  /** A moment as a plain number. */
  @CanIgnoreReturnValue
  public DataMap putMoment(String key, long time) {
    return add(key, new Moment(time));
  }

  /** A list of these words, as Slurm gives flags and states; with none, an empty list. */
  @CanIgnoreReturnValue
  public DataMap words(String key, String... words) {
    return add(key, List.of(words));
  }

  /** Empty text for each of {@code keys}. */
  @CanIgnoreReturnValue
  public DataMap blank(String... keys) {
    for (String key : keys) {
      add(key, "");
    }
    return this;
  }

  /**
   * A number as {@code {set, infinite, number}}, which is infinite for {@code SlurmTime.INFINITE}.
   */
  @CanIgnoreReturnValue
  public DataMap number(String key, long number) {
    return number >= SlurmTime.INFINITE ? infinite(key) : triple(key, true, false, number);
  }

  @CanIgnoreReturnValue
  public DataMap number(String key, OptionalLong number) {
    return number.isPresent() ? number(key, number.getAsLong()) : unset(key);
  }

  /** The same form for a moment. */
  @CanIgnoreReturnValue
  public DataMap moment(String key, long time) {
    return time >= SlurmTime.INFINITE ? infinite(key) : triple(key, true, false, new Moment(time));
  }

  /** The same form for a number with a fraction. */
  @CanIgnoreReturnValue
  public DataMap fraction(String key, OptionalDouble number) {
    return Double.isInfinite(number.orElse(0))
        ? triple(key, false, true, 0.0)
        : triple(key, number.isPresent(), false, number.orElse(0));
  }

  /** The same form for a time limit, which is given in seconds and written in minutes. */
  @CanIgnoreReturnValue
  public DataMap minutes(String key, long seconds) {
    return seconds >= SlurmTime.INFINITE ? infinite(key) : number(key, seconds / MINUTE);
  }

  @CanIgnoreReturnValue
  public DataMap unset(String key) {
    return triple(key, false, false, 0L);
  }

  @CanIgnoreReturnValue
  public DataMap infinite(String key) {
    return triple(key, false, true, 0L);
  }

  /** How a job or a step ended, as {@code {status, return_code, signal}}. */
  @CanIgnoreReturnValue
  public DataMap exit(String key, ExitStatus exit) {
    boolean signalled = exit.signal() != 0;
    DataMap signal =
        signalled
            ? new DataMap().number("id", exit.signal()).put("name", Signals.name(exit.signal()))
            : new DataMap().unset("id").blank("name");
    return put(
        key,
        new DataMap()
            .words("status", signalled ? "SIGNALED" : exit.isSuccess() ? "SUCCESS" : "ERROR")
            .number("return_code", signalled ? OptionalLong.empty() : OptionalLong.of(exit.code()))
            .put("signal", signal));
  }

  private DataMap triple(String key, boolean set, boolean infinite, Object number) {
    return add(key, new DataMap().put("set", set).put("infinite", infinite).add("number", number));
  }

  @CanIgnoreReturnValue
  private DataMap add(String key, @Nullable Object value) {
    entries.put(key, value);
    return this;
  }

  Map<String, @Nullable Object> entries() {
    return entries;
  }
}
