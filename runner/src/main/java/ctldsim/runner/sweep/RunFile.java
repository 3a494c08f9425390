package ctldsim.runner.sweep;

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

/** The file of one run in a folder of results. docs/sweep.md describes it. */
final class RunFile {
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
    StoredJson stored = StoredJson.read(file);
    if (!stored.text("sweep").equals(sweep)
        || !stored.part("settings").texts().equals(run.settings())
        || !stored.find("seed").equals(seedOf(run))) {
      throw new StoredJson.Damaged("it holds another run");
    }
    ImmutableList.Builder<Notice> notices = ImmutableList.builder();
    for (StoredJson notice : stored.parts("notices")) {
      notices.add(
          new Notice(
              notice.text("level").equals("note") ? Notice.Level.NOTE : Notice.Level.WARNING,
              notice.find("place").map(SourceLocation::of).orElse(null),
              notice.text("text")));
    }
    return new RunResult(run, Figures.of(stored.part("replay").fields()), notices.build());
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
