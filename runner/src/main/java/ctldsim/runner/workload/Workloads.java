package ctldsim.runner.workload;

import com.google.common.base.Ascii;
import ctldsim.common.error.InputException;
import ctldsim.runner.scenario.yaml.SourceText;
import java.nio.file.Path;
import java.util.Optional;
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
      String head = text.head().stripLeading();
      String name = Ascii.toLowerCase(file.toString());
      if (head.isEmpty()) {
        throw new InputException(text.file(), "the file is empty");
      }
      if (name.endsWith(".yaml") || name.endsWith(".yml")) {
        return synthetic(text, seed);
      }
      if (head.startsWith("{")) {
        return fromSacct(text, new SacctJson(text)::read, listener);
      }
      boolean isSwf = SwfReader.beginsWithJob(head);
      Optional<SacctTable> table = isSwf ? Optional.empty() : SacctTable.find(text);
      if (table.isPresent()) {
        return fromSacct(text, jobs -> table.get().read(jobs, listener::notice), listener);
      }
      if (isSwf || head.startsWith(";") || name.endsWith(".swf") || name.endsWith(".swf.gz")) {
        return SortedJobs.of(new SwfReader(text, listener)::read);
      }
      if (SYNTHETIC_KEY.matcher(head).find()) {
        return synthetic(text, seed);
      }
      throw new InputException(
          text.file(),
          "this is not an SWF trace, a synthetic workload, or an sacct dump with its header (JobID, Submit, Elapsed and so on)",
          "make a dump with: " + SacctColumn.GOOD_DUMP);
    }
  }

  private static Workload synthetic(TraceText text, OptionalLong seed) {
    return SyntheticFormat.read(new SourceText(text.file().file(), text.whole()), seed);
  }

  private static Workload fromSacct(
      TraceText text, Consumer<SacctJobs> reader, Workload.Listener listener) {
    return new WithoutRepeats(
        SortedJobs.of(jobs -> reader.accept(new SacctJobs(text, jobs, listener))), listener);
  }
}
