package ctldsim.runner.cli;

import ctldsim.common.error.InputException;
import ctldsim.common.error.Notice;
import ctldsim.runner.html.RunPage;
import ctldsim.runner.report.Diagnostics;
import ctldsim.runner.report.JsonReport;
import ctldsim.runner.report.JunitReport;
import ctldsim.runner.report.OutcomeCounts;
import ctldsim.runner.report.OutputFile;
import ctldsim.runner.report.OutputKind;
import ctldsim.runner.report.Outputs;
import ctldsim.runner.report.ProgressBar;
import ctldsim.runner.report.Terminal;
import ctldsim.runner.report.TextReport;
import ctldsim.runner.scenario.Scenario;
import ctldsim.runner.scenario.play.ScenarioRun;
import ctldsim.runner.scenario.play.Verdict;
import ctldsim.runner.scenario.read.ClusterOverrides;
import ctldsim.runner.scenario.read.HostFiles;
import ctldsim.runner.scenario.read.ScenarioFiles;
import ctldsim.runner.scenario.read.ScenarioReader;
import ctldsim.runner.scenario.update.ScenarioEditor;
import ctldsim.runner.scenario.yaml.Shapes;
import ctldsim.runner.scenario.yaml.SourceText;
import ctldsim.simulation.CommandResult;
import ctldsim.simulation.Overrides;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code ctldsim run}. */
@Command(
    description = "Play scenarios, and say whether Slurm does what they expect.",
    sortOptions = false,
    sortSynopsis = false,
    footer = "%nExample:%n  ctldsim run -v --slurm 26.05 scenarios/examples/late-binding.yaml")
final class RunCommand implements Callable<Integer> {
  @Parameters(
      arity = "1..*",
      paramLabel = "PATH",
      description = "A scenario, or a folder to search for *.yaml and *.yml.")
  private List<Path> paths = new ArrayList<>();

  @Option(
      names = {"-v", "--verbose"},
      description = "Print the story: the steps and the controller's log.")
  private boolean verbose;

  @Option(
      names = "--tag",
      paramLabel = "TAG",
      description = "Play only what has this tag. May be repeated.")
  private List<String> tags = new ArrayList<>();

  @Option(names = "--json", description = "Write one JSON document to stdout, and nothing else.")
  private boolean json;

  @Option(names = "--junit", paramLabel = "FILE", description = "Write a JUnit XML report.")
  private @Nullable Path junit;

  @Option(
      names = "--html",
      paramLabel = "FILE",
      description = "Write a page with a timeline of each scenario.")
  private @Nullable Path html;

  @Option(
      names = "--update",
      description = "Rewrite expected output in place, except where it was recorded.")
  private boolean update;

  @Option(names = "--strict", description = "Fail on a setting that is outdated or not modelled.")
  private boolean strict;

  @Mixin private StoryOptions cluster = new StoryOptions();
  @Spec private CommandSpec spec = CommandSpec.create();

  private final Terminal terminal;
  private final RunPage page = new RunPage();
  private final Set<String> tagsSeen = new TreeSet<>();

  RunCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    Overrides overrides = cluster.overrides();
    ScenarioReader reader = new ScenarioReader(cluster.hostFiles());
    TextReport report = new TextReport(json ? terminal.err() : terminal.out(), terminal.err());
    List<Verdict> verdicts = new ArrayList<>();
    Consumer<Verdict> record =
        verdict -> {
          verdicts.add(verdict);
          report.print(verdict, /* evenIfPassed= */ !json || verbose);
        };
    Set<Path> files = files(record);
    Outputs outputs = new Outputs(terminal, files, json);
    outputs.claim("--junit", junit, OutputKind.JUNIT);
    outputs.claim("--html", html, OutputKind.PAGE);
    for (Path file : files) {
      judge(file, reader, overrides).ifPresent(record);
    }
    OutcomeCounts tally = OutcomeCounts.of(verdicts);
    if (json) {
      terminal.out().raw().write(JsonReport.of(verdicts));
    } else {
      report.print(tally);
    }
    if (junit != null) {
      outputs.write(junit, JunitReport.of(verdicts));
    }
    if (verdicts.isEmpty()) {
      throw new InputException(
          null,
          "no scenario has the tag " + String.join(" or ", tags),
          tagsSeen.isEmpty() ? null : Shapes.choices(tags.get(0), tagsSeen));
    }
    if (html != null) {
      outputs.write(html, page.html(verdicts, TypedOverrides.of(spec)));
    }
    return tally.exitStatus();
  }

  private Set<Path> files(Consumer<Verdict> onBadPath) {
    Set<Path> files = new LinkedHashSet<>();
    for (Path path : paths) {
      try {
        files.addAll(ScenarioFiles.under(path));
      } catch (InputException problem) {
        onBadPath.accept(Verdict.unread(path, problem));
      }
    }
    return files;
  }

  /** Plays one file, unless its tags leave it out. One bad file does not stop the others. */
  private Optional<Verdict> judge(Path file, ScenarioReader reader, Overrides overrides) {
    try {
      String text = HostFiles.read(file);
      Scenario scenario = ClusterOverrides.apply(reader.read(file, text), overrides);
      tagsSeen.addAll(scenario.tags());
      if (!tags.isEmpty() && Collections.disjoint(tags, scenario.tags())) {
        return Optional.empty();
      }
      Optional<String> corrected = update ? corrected(scenario, text) : Optional.empty();
      if (corrected.isPresent()) {
        scenario = ClusterOverrides.apply(reader.read(file, corrected.get()), overrides);
        rewrite(file, corrected.get());
        note(scenario, "its expected output was updated");
      }
      return Optional.of(play(scenario));
    } catch (RuntimeException | StackOverflowError failure) {
      return Optional.of(Verdict.unread(file, failure));
    }
  }

  private Verdict play(Scenario scenario) {
    ScenarioRun run = new ScenarioRun(scenario);
    if (verbose) {
      run.tellingStory();
    }
    UnaryOperator<Verdict> judge = strict ? new StrictSettings(run)::judge : verdict -> verdict;
    return judge.apply(showingProgress(run, html == null ? ScenarioRun::play : page::play));
  }

  private <T> T showingProgress(ScenarioRun run, Function<ScenarioRun, T> playing) {
    try (ProgressBar bar = ProgressBar.on(terminal)) {
      return playing.apply(run.showingProgress(position -> bar.show(position, 0, 0)));
    }
  }

  private static void rewrite(Path file, String text) {
    if (!Files.isRegularFile(file)) {
      throw new InputException("--update needs a plain file, not a pipe or a device");
    }
    OutputFile.write(file, text);
  }

  private Optional<String> corrected(Scenario scenario, String text) {
    Map<Integer, CommandResult> corrections =
        showingProgress(new ScenarioRun(scenario), ScenarioRun::findCorrections);
    if (corrections.isEmpty()) {
      return Optional.empty();
    }
    if (scenario.recorded().isPresent() || scenario.knownDifference().isPresent()) {
      note(scenario, "not updated: it expects what a real Slurm does");
      return Optional.empty();
    }
    return Optional.of(ScenarioEditor.correct(new SourceText(scenario.file(), text), corrections))
        .filter(edited -> !edited.equals(text));
  }

  private void note(Scenario scenario, String text) {
    Diagnostics.print(terminal.err(), Notice.note(text), scenario.file());
  }
}
