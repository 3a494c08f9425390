package ctldsim.common.conf;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.math.LongMath;
import ctldsim.common.error.InputException;
import ctldsim.common.error.SourceLocation;
import ctldsim.common.format.Amounts;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.hostlist.HostList;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One {@code Key=value} of a configuration file. Each way to read it refuses in Slurm's words. */
record Setting(String key, String value, SourceLocation location) {
  static final long MAX_SHORT = 0xffff;
  static final long MAX_NUMBER = 0xffff_ffffL;

  /** Less than Slurm's 64 bits, so that a sum over a cluster cannot overflow. */
  static final long MAX_LARGE = 1L << 46;

  private static final Splitter COMMAS = Splitter.on(',').trimResults().omitEmptyStrings();

  /** As in C, a leading 0 makes a number octal and 0x hexadecimal. */
  private static final Pattern NUMBER =
      Pattern.compile("([-+]?(?:0[xX]\\p{XDigit}{1,13}|0[0-7]{0,17}|[1-9]\\d{0,17}))([kK]?)");

  boolean hasKey(String name) {
    return Ascii.equalsIgnoreCase(key, name);
  }

  boolean hasValue(String word) {
    return Ascii.equalsIgnoreCase(value, word);
  }

  Setting withKey(String newKey) {
    return new Setting(newKey, value, location);
  }

  Setting withValue(String newValue) {
    return new Setting(key, newValue, location);
  }

  String upperCase() {
    return Ascii.toUpperCase(value);
  }

  ImmutableList<String> list() {
    return ImmutableList.copyOf(COMMAS.split(value));
  }

  /** A number up to {@code most}, or {@code SlurmTime.INFINITE} for UNLIMITED or INFINITE. */
  long number(long most) {
    if (hasValue("UNLIMITED") || hasValue("INFINITE")) {
      return SlurmTime.INFINITE;
    }
    Matcher parts = NUMBER.matcher(value);
    if (!parts.matches()) {
      String quoted = most == MAX_SHORT ? "\"" + value + "\"" : "(" + value + ")";
      throw refusal(key + " value " + quoted + " is not a valid number", numberHint());
    }
    long number =
        LongMath.saturatedMultiply(
            Long.decode(parts.group(1)), parts.group(2).isEmpty() ? 1 : 1024);
    if (number < 0) {
      throw refusal(key + " value (" + value + ") is less than zero", null);
    }
    if (number > most) {
      throw refusal(key + " value (" + value + ") is greater than " + most, null);
    }
    return number;
  }

  /** A number up to {@code most}, which also stands for UNLIMITED. */
  long finiteNumber(long most) {
    return Math.min(number(most), most);
  }

  /** Seconds, from a number of minutes. */
  long minutes() {
    long minutes = number(MAX_SHORT);
    return minutes >= MAX_SHORT ? SlurmTime.INFINITE : minutes * 60;
  }

  long timeLimit() {
    return SlurmTime.parseLimit(value)
        .orElseThrow(() -> badValue("write minutes, H:M:S or D-H:M:S, such as 2:00:00"));
  }

  /** The seconds of a SuspendTime. Slurm reads the leading digits and ignores what follows. */
  long idleTime() {
    if (hasValue("NONE") || hasValue("INFINITE") || hasValue("-1")) {
      return SlurmTime.INFINITE;
    }
    long seconds = Options.leadingNumber(value);
    if (seconds < 0 || seconds > MAX_NUMBER) {
      throw badValue("write seconds, or INFINITE");
    }
    return seconds;
  }

  boolean flag() {
    return switch (upperCase()) {
      case "YES", "UP", "TRUE", "1" -> true;
      case "NO", "DOWN", "FALSE", "0" -> false;
      default ->
          throw refusal(
              "\"" + value + "\" is not a valid option for \"" + key + "\"", "write YES or NO");
    };
  }

  ImmutableList<String> hosts() {
    try {
      return HostList.expand(value);
    } catch (InputException malformed) {
      throw malformed.at(location);
    }
  }

  InputException badValue(@Nullable String hint) {
    return refusal("Bad value \"" + value + "\" for " + key, hint);
  }

  InputException refusal(String problem, @Nullable String hint) {
    return new InputException(location, problem, hint);
  }

  private String numberHint() {
    OptionalLong mebibytes = Amounts.parseMemory(value);
    return (key.contains("Mem") || hasKey("TmpDisk")) && mebibytes.isPresent()
        ? "write MiB with no unit: " + key + "=" + mebibytes.getAsLong()
        : "write a whole number with no unit";
  }

  @Override
  public String toString() {
    return key + "=" + value;
  }
}
