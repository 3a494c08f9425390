package ctldsim.runner.forecast;

import com.google.common.collect.ImmutableList;
import ctldsim.common.kernel.Clock;
import ctldsim.common.kernel.ClockStart;
import java.util.OptionalLong;

/**
 * When each waiting job starts.
 *
 * @param commands what {@code --do} ran first
 * @param seeds how many futures lie behind each start
 * @param endsEarly whether jobs end as in a history, and not at their limits
 */
public record Forecast(
    ClockStart taken,
    ImmutableList<String> commands,
    int seeds,
    boolean endsEarly,
    ImmutableList<Forecast.Row> jobs) {

  /**
   * One job. Each start is the seconds from {@code taken}, or {@code Clock.NEVER}.
   *
   * @param start the median of the seeds, whose future also gives {@code nodes} and {@code reason}
   * @param startWithout the median without the commands; absent if there are none, or made the job
   */
  public record Row(
      String job,
      String user,
      long start,
      long earliest,
      long latest,
      String nodes,
      String reason,
      OptionalLong startWithout) {
    public boolean starts() {
      return start < Clock.NEVER;
    }

    /** Whether the commands change its start. */
    public boolean moves() {
      return startWithout.isPresent() && startWithout.getAsLong() != start;
    }
  }

  public boolean compares() {
    return !commands.isEmpty();
  }

  public boolean hasRanges() {
    return endsEarly || seeds > 1;
  }
}
