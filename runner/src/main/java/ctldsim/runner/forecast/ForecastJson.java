package ctldsim.runner.forecast;

import com.google.common.collect.Lists;
import ctldsim.common.kernel.Clock;
import ctldsim.runner.report.JsonText;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The document of {@code forecast --json}. */
public final class ForecastJson {
  private ForecastJson() {}

  public static String of(Forecast forecast) {
    Map<String, Object> document = new LinkedHashMap<>();
    document.put(
        "taken",
        DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ssxxx", Locale.ROOT)
            .format(forecast.taken().dateTime()));
    document.put("jobs", Lists.transform(forecast.jobs(), job -> entry(forecast, job)));
    return JsonText.of(document);
  }

  private static Map<String, @Nullable Object> entry(Forecast forecast, Forecast.Row job) {
    Map<String, @Nullable Object> entry = new LinkedHashMap<>();
    entry.put("job", job.job());
    entry.put("user", job.user());
    entry.put("start", orNull(job.start()));
    entry.put("nodes", job.starts() ? job.nodes() : null);
    entry.put("reason", job.reason());
    if (forecast.hasRanges()) {
      entry.put("earliest", orNull(job.earliest()));
      entry.put("latest", orNull(job.latest()));
    }
    if (forecast.compares()) {
      entry.put("start_without", orNull(job.startWithout().orElse(Clock.NEVER)));
    }
    return entry;
  }

  private static @Nullable Long orNull(long start) {
    return start < Clock.NEVER ? Long.valueOf(start) : null;
  }
}
