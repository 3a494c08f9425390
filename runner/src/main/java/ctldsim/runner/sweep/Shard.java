package ctldsim.runner.sweep;

import ctldsim.common.error.InputException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** One of {@code count} shares of the runs, counted from 0. The runs are dealt in turn. */
public record Shard(int index, int count) {
  public static final Shard WHOLE = new Shard(0, 1);

  private static final Pattern FORM = Pattern.compile("(\\d{1,9})/(\\d{1,9})");

  /** Reads {@code I/N}. */
  public static Shard parse(String text) {
    Matcher parts = FORM.matcher(text);
    if (!parts.matches() || Integer.parseInt(parts.group(1)) >= Integer.parseInt(parts.group(2))) {
      throw new InputException(
          null,
          "--shard needs I/N with I below N, not \"" + text + "\"",
          "shares are counted from 0: the first of four is 0/4, and the last 3/4");
    }
    return new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
  }

  public List<Run> of(List<Run> runs) {
    return IntStream.iterate(index, place -> place < runs.size(), place -> place + count)
        .mapToObj(runs::get)
        .toList();
  }
}
