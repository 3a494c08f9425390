package ctldsim.runner.html;

import ctldsim.common.kernel.Clock;
import ctldsim.runner.forecast.Forecast;
import ctldsim.runner.forecast.ForecastText;
import ctldsim.runner.report.TextTable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The page of {@code ctldsim forecast}: how the queue empties, and a row for each job. */
public final class ForecastPage {
  private static final int MOST_ROWS = 2000;
  private static final int MOST_POINTS = 500;

  /** So many jobs still wait, so many seconds after the snapshot. */
  record QueueLength(long time, long waiting) {}

  record Future(String name, List<QueueLength> points) {}

  /** The snapshot was {@code taken} at this moment of the cluster's own clock. */
  record Report(
      Premises premises,
      long taken,
      List<String> summary,
      List<Future> futures,
      TextTable jobs,
      long jobsLeftOut) {}

  private ForecastPage() {}

  public static String html(String title, Premises premises, Forecast forecast) {
    ForecastText text = new ForecastText(forecast);
    List<Future> futures = new ArrayList<>();
    futures.add(
        future(
            forecast.compares() ? "With the commands" : "Waiting",
            forecast.jobs().stream().mapToLong(Forecast.Row::start)));
    if (forecast.compares()) {
      futures.add(
          future(
              "Without",
              forecast.jobs().stream().flatMapToLong(job -> job.startWithout().stream())));
    }
    List<TextTable.Row> rows =
        forecast.jobs().stream()
            .limit(MOST_ROWS)
            .map(
                job ->
                    new TextTable.Row(
                        text.cells(job), forecast.compares() ? job.moves() : !job.starts()))
            .toList();
    return Page.FORECAST.showing(
        title,
        new Report(
            premises,
            forecast.taken().moment(),
            text.summary(),
            futures,
            new TextTable(text.titles(), rows),
            forecast.jobs().size() - rows.size()));
  }

  private static Future future(String name, LongStream starts) {
    long[] sorted = starts.sorted().toArray();
    int starting = (int) LongStream.of(sorted).filter(start -> start < Clock.NEVER).count();
    int step = 1 + starting / MOST_POINTS;
    List<QueueLength> points = new ArrayList<>(List.of(new QueueLength(0, sorted.length)));
    IntStream.rangeClosed(1, starting)
        .filter(count -> count % step == 0 || count == starting)
        .forEach(count -> points.add(new QueueLength(sorted[count - 1], sorted.length - count)));
    return new Future(name, points);
  }
}
