package ctldsim.runner.workload;

import com.google.common.base.Ascii;
import ctldsim.common.error.InputException;
import ctldsim.runner.scenario.yaml.SourceText;
import java.nio.file.Path;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Opens a workload, whose format it tells by the content. */
public final class Workloads {
  private static final Pattern SYNTHETIC_KEY = Pattern.compile("(?m)^(?:arrivals|mix):");

  private Workloads() {}

  /**
   * Reads and checks the whole file, so that no mistake in it surfaces hours into a replay.
   *
   * @param seed takes the place of a synthetic workload's own
   */
  public static Workload open(Path file, OptionalLong seed, Workload.Listener listener) {
    try (TraceText text = TraceText.open(file, listener)) {
      String name = Ascii.toLowerCase(file.toString());
      if (name.endsWith(".yaml")
          || name.endsWith(".yml")
          || SYNTHETIC_KEY.matcher(text.head()).find()) {
        return SyntheticFormat.read(new SourceText(file.toString(), text.whole()), seed);
      }
      return SortedJobs.of(jobs -> readTrace(text, jobs, listener));
    }
  }

  private static void readTrace(
      TraceText text, Consumer<TraceJob> jobs, Workload.Listener listener) {
    if (text.head().isBlank()) {
      throw new InputException(text.file(), "the file is empty");
    } else if (SwfReader.recognizes(text.head())) {
      new SwfReader(text, listener).read(jobs);
    } else {
      throw new InputException(
          text.file(), "this is neither an SWF trace nor a synthetic workload");
    }
  }
}
