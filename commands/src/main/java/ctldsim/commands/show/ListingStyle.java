package ctldsim.commands.show;

import static java.util.Objects.requireNonNullElse;

import com.google.common.primitives.Ints;
import ctldsim.commands.CommandRun;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.kernel.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/** How a command prints moments and an array's indices: SLURM_TIME_FORMAT and SLURM_BITSTR_LEN. */
public final class ListingStyle {
  private static final int LONGEST_FORMAT = 31;
  private static final int USUAL_LENGTH = ArrayText.USUAL_LONGEST + 1;
  private static final int MOST_LENGTH = 4096;

  private final CommandRun run;
  private final String format;
  private final @Nullable String length;

  public ListingStyle(CommandRun run) {
    this.run = run;
    this.format = run.environment().getOrDefault("SLURM_TIME_FORMAT", "");
    this.length = run.environment().get("SLURM_BITSTR_LEN");
  }

  /** A format that is not valid is complained of with each moment. */
  public String moment(long moment) {
    if (format.isEmpty()
        || format.equals("standard")
        || moment == Clock.UNSET
        || moment >= Clock.NEVER) {
      return SlurmTime.moment(moment);
    }
    if (format.equals("relative")) {
      return Strftime.format(relativeFormat(moment), moment);
    }
    if (!format.contains("%") || format.length() > LONGEST_FORMAT) {
      run.error("invalid SLURM_TIME_FORMAT = '" + format + "'");
      return SlurmTime.moment(moment);
    }
    return Strftime.format(format, moment);
  }

  /** A day of another year is always far, even if it is tomorrow. */
  private String relativeFormat(long moment) {
    LocalDate today = LocalDate.ofInstant(Instant.ofEpochSecond(run.now()), ZoneOffset.UTC);
    LocalDate day = LocalDate.ofInstant(Instant.ofEpochSecond(moment), ZoneOffset.UTC);
    if (day.getYear() != today.getYear()) {
      return "%-d %b %Y";
    }
    return switch (day.getDayOfYear() - today.getDayOfYear()) {
      case -1 -> "Ystday %H:%M";
      case 0 -> "%T";
      case 1 -> "Tomorr %H:%M";
      case 2, 3, 4, 5, 6 -> "%a %H:%M";
      default -> "%-d %b %H:%M";
    };
  }

  /** Whether the user has said how long a list of indices may be. */
  public boolean setsLength() {
    return length != null;
  }

  /** The most characters of a list of indices. The variable counts one more, and 0 is no limit. */
  public int longestIndices() {
    int asked = length == null ? USUAL_LENGTH : requireNonNullElse(Ints.tryParse(length), 0);
    return asked == 0
        ? Integer.MAX_VALUE
        : Math.min(asked < 0 ? USUAL_LENGTH : asked, MOST_LENGTH) - 1;
  }
}
