package ctldsim.runner.forecast;

import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import ctldsim.common.format.Durations;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.kernel.Clock;
import ctldsim.runner.report.Printer;
import ctldsim.runner.report.Printer.Style;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.Predicate;

/** A forecast in words, for the terminal and for the page. */
public final class ForecastText {
  private static final String NEVER = "never";
  private static final int WIDEST_COLUMN = 40;

  private final Forecast forecast;
  private final Map<String, Function<Forecast.Row, String>> columns = new LinkedHashMap<>();

  public ForecastText(Forecast forecast) {
    this.forecast = forecast;
    columns.put("JOB", Forecast.Row::job);
    columns.put("USER", Forecast.Row::user);
    columns.put(
        "START",
        job -> job.starts() ? SlurmTime.moment(forecast.taken().moment() + job.start()) : NEVER);
    columns.put("IN", job -> job.starts() ? span(job.start()) : "");
    if (forecast.hasRanges()) {
      columns.put(
          "RANGE",
          job ->
              job.earliest() < Clock.NEVER ? span(job.earliest()) + ".." + span(job.latest()) : "");
    }
    if (forecast.compares()) {
      columns.put(
          "WITHOUT",
          job -> job.startWithout().isEmpty() ? "" : span(job.startWithout().getAsLong()));
      columns.put("CHANGE", ForecastText::change);
    }
    columns.put("NODES", Forecast.Row::nodes);
    columns.put("WAITS FOR", Forecast.Row::reason);
  }

  private static String span(long seconds) {
    return seconds < Clock.NEVER ? Durations.format(seconds) : NEVER;
  }

  private static String change(Forecast.Row job) {
    if (job.startWithout().isEmpty()) {
      return "new";
    }
    long without = job.startWithout().getAsLong();
    if (!job.moves()) {
      return "";
    }
    if (!job.starts() || without == Clock.NEVER) {
      return job.starts() ? "starts" : "never starts";
    }
    return (job.start() > without ? "+" : "-") + span(Math.abs(job.start() - without));
  }

  public List<String> titles() {
    return List.copyOf(columns.keySet());
  }

  public List<String> cells(Forecast.Row job) {
    return columns.values().stream().map(column -> column.apply(job)).toList();
  }

  /** Sentences on the whole. */
  public List<String> summary() {
    List<String> sentences = new ArrayList<>();
    long never = count(job -> !job.starts());
    int all = forecast.jobs().size();
    sentences.add(
        "At "
            + SlurmTime.moment(forecast.taken().moment())
            + (all == 1 ? ", 1 job waits" : ", " + all + " jobs wait")
            + (never == 0 ? "." : "; " + never + " will never start."));
    if (forecast.compares()) {
      long later = count(job -> job.moves() && job.start() > job.startWithout().getAsLong());
      sentences.add(
          "After "
              + String.join("; ", forecast.commands())
              + ": "
              + later
              + " later, "
              + (count(Forecast.Row::moves) - later)
              + " sooner.");
    }
    sentences.add(
        "Nothing more is submitted, and jobs "
            + (forecast.endsEarly() ? "end as in the history." : "run to their time limits.")
            + (forecast.seeds() > 1
                ? " Each start is the median of " + forecast.seeds() + " seeds."
                : ""));
    return sentences;
  }

  private long count(Predicate<Forecast.Row> test) {
    return forecast.jobs().stream().filter(test).count();
  }

  public void print(Printer out) {
    List<List<String>> rows = List.copyOf(Lists.transform(forecast.jobs(), this::cells));
    int[] widths = titles().stream().mapToInt(String::length).toArray();
    for (List<String> row : rows) {
      for (int column = 0; column < widths.length; column++) {
        widths[column] =
            Math.max(widths[column], Math.min(WIDEST_COLUMN, row.get(column).length()));
      }
    }
    if (!rows.isEmpty()) {
      out.line(Style.BOLD, line(titles(), widths));
      rows.forEach(row -> out.line(line(row, widths)));
      out.line("");
    }
    summary().forEach(out::line);
  }

  private static String line(List<String> cells, int[] widths) {
    StringJoiner line = new StringJoiner("  ");
    for (int column = 0; column < widths.length; column++) {
      line.add(Strings.padEnd(cells.get(column), widths[column], ' '));
    }
    return line.toString().stripTrailing();
  }
}
