package ctldsim.runner.explore;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import ctldsim.runner.report.JsonText;
import ctldsim.runner.report.OutputFile;
import ctldsim.runner.report.Printer;
import ctldsim.runner.scenario.play.Outcome;
import ctldsim.simulation.ClusterSetup;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a search found, for people, for scripts and as files. */
public final class Exploration {
  private final ClusterSetup cluster;
  private final int runs;
  private final int harmful;
  private final List<HarmFinding> findings;
  private final Map<HarmFinding, Path> files = new HashMap<>();

  Exploration(ClusterSetup cluster, int runs, int harmful, List<HarmFinding> findings) {
    this.cluster = cluster;
    this.runs = runs;
    this.harmful = harmful;
    this.findings = findings;
  }

  public Outcome outcome() {
    if (findings.stream().anyMatch(finding -> finding.harm().kind() == Harm.Kind.BUG)) {
      return Outcome.CRASHED;
    }
    return findings.isEmpty() ? Outcome.PASSED : Outcome.FAILED;
  }

  /** Whether {@link #writeInto} may choose this name for a file. */
  public static boolean mayNameAFinding(String file) {
    return file.endsWith(".yaml")
        && Arrays.stream(Harm.Kind.values()).anyMatch(kind -> file.startsWith(kind.label() + "-"));
  }

  /** Writes each finding's scenario. The reports then name these files. */
  public void writeInto(Path folder) {
    Multiset<String> names = HashMultiset.create();
    for (HarmFinding finding : findings) {
      int earlier = names.add(finding.name(), 1);
      Path file =
          folder.resolve(finding.name() + (earlier == 0 ? "" : "-" + (earlier + 1)) + ".yaml");
      OutputFile.write(file, finding.scenario());
      files.put(finding, file);
    }
  }

  public void print(Printer out) {
    for (HarmFinding finding : findings) {
      out.add(Printer.Style.RED, finding.harm().title())
          .line(Printer.Style.FAINT, " (" + finding.stories() + " of " + runs + " stories)");
      finding.narration().forEach(line -> out.line("    " + line));
      out.line("  " + finding.harm().evidence());
      finding.cures().forEach(cure -> out.line(Printer.Style.GREEN, "  cure: " + cure));
      if (finding.cures().isEmpty() && finding.harm().kind() != Harm.Kind.BUG) {
        out.line("  cure: none of the settings that were tried");
      }
      if (files.containsKey(finding)) {
        out.line("  file: " + files.get(finding));
      }
      out.line("");
    }
    if (files.isEmpty() && !findings.isEmpty()) {
      out.line(
          Printer.Style.FAINT,
          "With --out DIR, each finding is written as a scenario for ctldsim run.");
    }
    out.line(
        Printer.Style.BOLD,
        runs
            + (runs == 1 ? " story" : " stories")
            + " under Slurm "
            + cluster.version().label()
            + " with seed "
            + cluster.seed()
            + ": "
            + harmful
            + " did harm, "
            + findings.size()
            + (findings.size() == 1 ? " finding" : " findings"));
  }

  public String json() {
    return JsonText.of(
        ImmutableMap.of(
            "slurm", cluster.version().label(),
            "seed", cluster.seed(),
            "runs", runs,
            "harmful", harmful,
            "findings", Lists.transform(findings, this::fieldsOf)));
  }

  private Map<String, Object> fieldsOf(HarmFinding finding) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("harm", finding.harm().kind().label());
    fields.put("cause", finding.harm().cause());
    fields.put("message", finding.harm().evidence());
    fields.put("stories", finding.stories());
    fields.put("steps", finding.steps());
    fields.put("story", finding.narration());
    fields.put("cures", finding.cures());
    if (files.containsKey(finding)) {
      fields.put("file", String.valueOf(files.get(finding)));
    }
    return fields;
  }
}
