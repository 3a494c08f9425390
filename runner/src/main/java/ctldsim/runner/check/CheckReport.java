package ctldsim.runner.check;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import ctldsim.common.error.SourceLocation;
import ctldsim.runner.report.JsonText;
import ctldsim.runner.report.Printer;
import ctldsim.runner.report.Printer.Style;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.text.WordUtils;

/**
 * What {@code check} found, as text or as JSON.
 *
 * @param proofs the scenario that shows a finding, for those that have one
 */
public record CheckReport(CheckResult result, Map<Finding, Path> proofs) {
  private static final int WIDTH = 100;
  private static final String INDENT = "  ";

  public void print(Printer out) {
    DeclaredCounts counts = result.counts();
    out.line(
        count(counts.nodes(), "node")
            + " ("
            + counts.cloudNodes()
            + " in a cloud), "
            + count(counts.cpus(), "CPU")
            + ", "
            + count(counts.gpus(), "GPU")
            + ", "
            + count(counts.partitions(), "partition")
            + ", under Slurm "
            + result.version().label());
    for (List<Finding> alike : folded()) {
      out.line("");
      if (alike.size() == 1) {
        print(out, alike.get(0));
      } else {
        printFolded(out, alike);
      }
    }
    out.line("");
    out.line(
        Style.BOLD,
        Arrays.stream(Finding.Severity.values())
            .map(severity -> count(result.count(severity), severity.word()))
            .collect(joining(", ")));
  }

  /** The findings in order, with the notes that have one id, one fix and no proof in one list. */
  private Collection<List<Finding>> folded() {
    Map<Object, List<Finding>> groups = new LinkedHashMap<>();
    for (Finding finding : result.findings()) {
      boolean folds = finding.severity() == Finding.Severity.NOTE && !proofs.containsKey(finding);
      groups
          .computeIfAbsent(
              folds ? List.of(finding.id(), finding.fix()) : finding, unused -> new ArrayList<>())
          .add(finding);
    }
    return groups.values();
  }

  private static void printFolded(Printer out, List<Finding> notes) {
    Finding first = notes.get(0);
    out.add(Style.BOLD, first.location() + ": ")
        .line("note: " + first.id() + ", " + notes.size() + " times");
    notes.forEach(note -> printWrapped(out, note.location() + ": " + note.message(), INDENT));
    out.line(Style.CYAN, INDENT + "fix: " + first.fix());
  }

  /** Lines after the first begin with {@code hanging} too. */
  private static void printWrapped(Printer out, String text, String hanging) {
    int width = WIDTH - INDENT.length() - hanging.length();
    Splitter.on('\n')
        .split(WordUtils.wrap(text, width, "\n" + hanging, false))
        .forEach(line -> out.line(INDENT + line));
  }

  private void print(Printer out, Finding finding) {
    SourceLocation location = finding.location();
    out.add(Style.BOLD, location + ": ")
        .add(styleOf(finding.severity()), finding.severity().word() + ": ")
        .line(finding.id());
    if (!location.text().isEmpty()) {
      out.add(Style.FAINT, Strings.padStart(location.line() + " | ", 8, ' '))
          .line(Ascii.truncate(location.text(), 2 * WIDTH, "..."));
    }
    printWrapped(out, finding.message(), "");
    out.line(Style.CYAN, INDENT + "fix: " + finding.fix());
    Path proof = proofs.get(finding);
    if (proof != null) {
      out.line(Style.GREEN, INDENT + "proof: ctldsim run -v " + Proof.word(proof.toString()));
    }
  }

  private static Style styleOf(Finding.Severity severity) {
    return switch (severity) {
      case ERROR -> Style.RED;
      case WARNING -> Style.YELLOW;
      case NOTE -> Style.PLAIN;
    };
  }

  private static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  /** The document, in which files are named from {@code folder}, that of slurm.conf. */
  public String json(Path folder) {
    DeclaredCounts counts = result.counts();
    Map<String, Object> document = new LinkedHashMap<>();
    document.put("slurm", result.version().label());
    document.put("nodes", counts.nodes());
    document.put("cpus", counts.cpus());
    document.put("gpus", counts.gpus());
    document.put("cloud_nodes", counts.cloudNodes());
    document.put("partitions", counts.partitions());
    document.put("findings", Lists.transform(result.findings(), finding -> json(finding, folder)));
    return JsonText.of(document);
  }

  private Map<String, Object> json(Finding finding, Path folder) {
    String file = finding.location().file();
    String prefix = folder.normalize() + folder.getFileSystem().getSeparator();
    Map<String, Object> entry = new LinkedHashMap<>();
    entry.put("id", finding.id());
    entry.put("severity", finding.severity().word());
    entry.put("file", file.startsWith(prefix) ? file.substring(prefix.length()) : file);
    entry.put("line", finding.location().line());
    entry.put("message", finding.message());
    entry.put("fix", finding.fix());
    Optional.ofNullable(proofs.get(finding))
        .ifPresent(proof -> entry.put("proof", proof.toString()));
    return entry;
  }
}
