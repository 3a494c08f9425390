package ctldsim.runner.cli;

import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableMap;
import ctldsim.common.version.SlurmVersion;
import ctldsim.runner.diff.DiffJson;
import ctldsim.runner.diff.DiffText;
import ctldsim.runner.diff.Difference;
import ctldsim.runner.diff.Variant;
import ctldsim.runner.html.DiffPage;
import ctldsim.runner.report.Diagnostics;
import ctldsim.runner.report.OutputKind;
import ctldsim.runner.report.Outputs;
import ctldsim.runner.report.Terminal;
import ctldsim.runner.scenario.Scenario;
import ctldsim.runner.scenario.read.ClusterOverrides;
import ctldsim.runner.scenario.read.ScenarioReader;
import ctldsim.simulation.Overrides;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code ctldsim diff}. */
@Command(
    description = {
      "Show where two Slurm versions, or two settings, part ways.",
      "It compares 26.05 with 26.11. With --set, or with --slurm alone, it compares the scenario as written with the changed one."
    },
    sortOptions = false,
    sortSynopsis = false,
    footer =
        "%nExample:%n  ctldsim diff --set ResumeTimeout=60 scenarios/examples/late-binding.yaml")
final class DiffCommand implements Callable<Integer> {
  @Parameters(paramLabel = "SCENARIO", description = "The scenario to play twice.")
  private Path file = Path.of("");

  @Option(names = "--json", description = "Write one JSON document to stdout, and nothing else.")
  private boolean json;

  @Option(
      names = "--html",
      paramLabel = "FILE",
      description = "Write a page with both timelines side by side.")
  private @Nullable Path html;

  @Mixin private StoryOptions cluster = new StoryOptions();
  @Spec private CommandSpec spec = CommandSpec.create();

  private final Terminal terminal;

  DiffCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    Outputs outputs = new Outputs(terminal, List.of(file), json);
    outputs.claim("--html", html, OutputKind.PAGE);
    List<Variant> variants =
        variants(new ScenarioReader(cluster.hostFiles()).read(file), cluster.overrides());
    DiffPage page = new DiffPage();
    if (html != null) {
      page.watch(variants.get(0), variants.get(1));
    }
    Difference difference = Difference.between(variants.get(0), variants.get(1));
    variants.stream()
        .flatMap(variant -> variant.notices().stream())
        .distinct()
        .forEach(notice -> Diagnostics.print(terminal.err(), notice, file.toString()));
    if (json) {
      terminal.out().raw().write(DiffJson.of(difference));
    } else {
      new DiffText(terminal.out(), difference).print();
    }
    if (html != null) {
      outputs.write(html, page.html(difference, TypedOverrides.of(spec)));
    }
    return 0;
  }

  private static List<Variant> variants(Scenario written, Overrides overrides) {
    Scenario changed = ClusterOverrides.apply(written, overrides);
    if (!overrides.settings().isEmpty()) {
      changed.cluster().readConfig(); // A wrong setting is a mistake, not a difference.
      Overrides shared = overrides.withSettings(ImmutableMap.of());
      return List.of(
          new Variant("as written", ClusterOverrides.apply(written, shared)),
          new Variant(
              Joiner.on(' ').withKeyValueSeparator('=').join(overrides.settings()), changed));
    }
    List<SlurmVersion> versions =
        overrides
            .version()
            .map(other -> List.of(written.cluster().version(), other))
            .orElse(List.of(SlurmVersion.V26_05, SlurmVersion.V26_11));
    return versions.stream()
        .map(
            version ->
                new Variant(
                    version.label(),
                    ClusterOverrides.apply(changed, Overrides.NONE.withVersion(version))))
        .toList();
  }
}
