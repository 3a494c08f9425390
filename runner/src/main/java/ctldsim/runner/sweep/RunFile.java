package ctldsim.runner.sweep;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import ctldsim.common.error.Notice;
import ctldsim.common.error.SourceLocation;
import ctldsim.runner.report.JsonText;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The file of one run in a folder of results. docs/sweep.md describes it. */
final class RunFile {
  private record Stored(
      String sweep,
      Map<String, String> settings,
      @JsonSetter(nulls = Nulls.SET) @Nullable String seed,
      @JsonSetter(contentNulls = Nulls.SKIP) Map<String, Object> replay,
      List<StoredNotice> notices) {}

  private record StoredNotice(
      String level, @JsonSetter(nulls = Nulls.SET) @Nullable String place, String text) {
    Notice toNotice() {
      return new Notice(
          level.equals("note") ? Notice.Level.NOTE : Notice.Level.WARNING,
          place == null ? null : SourceLocation.of(place),
          text);
    }
  }

  private RunFile() {}

  /** A name that depends on the sweep, the settings and the seed, but not on their order. */
  static String name(String sweep, Run run) {
    List<String> lines = Lists.newArrayList(sweep, seedOf(run).orElse(""));
    new TreeMap<>(run.settings()).forEach((key, value) -> lines.add(key + "=" + value));
    return "run-" + Identity.digest(String.join("\n", lines)).substring(0, 16) + ".json";
  }

  static String text(String sweep, RunResult result) {
    Map<String, Object> document = new LinkedHashMap<>();
    document.put("format", ResultFolder.FORMAT);
    document.put("sweep", sweep);
    document.put("settings", result.run().settings());
    result.run().seed().ifPresent(seed -> document.put("seed", seed));
    document.put("replay", result.figures().toJson());
    document.put("notices", Lists.transform(result.notices(), RunFile::toJson));
    return JsonText.of(document);
  }

  static RunResult read(Path file, String sweep, Run run) throws StoredJson.Damaged {
    Stored stored = StoredJson.read(file, Stored.class);
    if (!stored.sweep().equals(sweep)
        || !stored.settings().equals(run.settings())
        || !Optional.ofNullable(stored.seed()).equals(seedOf(run))) {
      throw new StoredJson.Damaged("it holds another run");
    }
    return new RunResult(
        run,
        Figures.of(stored.replay()),
        ImmutableList.copyOf(Lists.transform(stored.notices(), StoredNotice::toNotice)));
  }

  private static Optional<String> seedOf(Run run) {
    return run.seed().stream().mapToObj(Long::toString).findFirst();
  }

  private static Map<String, Object> toJson(Notice notice) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("level", Ascii.toLowerCase(notice.level().name()));
    Optional.ofNullable(notice.location())
        .ifPresent(place -> fields.put("place", place.toString()));
    fields.put("text", notice.text());
    return fields;
  }
}
