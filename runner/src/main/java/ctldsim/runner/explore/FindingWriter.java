package ctldsim.runner.explore;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import ctldsim.runner.scenario.Action;
import ctldsim.runner.scenario.Scenario;
import ctldsim.runner.scenario.ScenarioStep;
import ctldsim.runner.scenario.play.Outcome;
import ctldsim.runner.scenario.play.ScenarioRun;
import ctldsim.runner.scenario.read.HostFiles;
import ctldsim.runner.scenario.read.ScenarioReader;
import ctldsim.runner.scenario.write.ScenarioWriter;
import ctldsim.runner.scenario.write.StepWriter;
import ctldsim.simulation.ClusterSetup;
import ctldsim.simulation.ClusterSetupBuilder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Writes a shrunk story as a narrated scenario, and plays that file to see what cures it. */
final class FindingWriter {
  private static final int LONGEST_NAME = 80;

  private final ClusterSetup cluster;
  private final ScenarioWriter writer;

  FindingWriter(ClusterSetup cluster, ScenarioWriter writer) {
    this.cluster = cluster;
    this.writer = writer;
  }

  HarmFinding write(FaultStory story, Harm harm, int stories) {
    List<Action> steps = steps(story, harm, UnaryOperator.identity());
    Scenario scenario = read(text(story, harm, steps, ""));
    if (!reachesEnding(scenario, harm)) {
      // A command that Slurm refuses belongs to the story.
      steps = steps(story, harm, StoryCommands::unchecked);
      scenario = read(text(story, harm, steps, ""));
    }
    List<String> cures = harm.kind() == Harm.Kind.BUG ? List.of() : curesOf(scenario);
    String advice =
        cures.isEmpty()
            ? "No setting that was tried cures it."
            : cures.stream().map(cure -> "It is cured by " + cure + ".").collect(joining("\n"));
    List<String> narration = new ArrayList<>();
    for (StoryElement element : story.elements()) {
      boolean isCommand = element.steps().stream().anyMatch(line -> line instanceof Action.Run);
      narration.add(
          isCommand || element.narration().isEmpty()
              ? brief(element.steps().get(0))
              : element.narration());
    }
    story.healing().forEach(line -> narration.add(brief(line)));
    return new HarmFinding(
        nameOf(harm),
        harm,
        stories,
        narration,
        cures,
        text(story, harm, steps, harm.evidence() + "\n" + advice + "\n"),
        steps.size());
  }

  private static String brief(Action line) {
    Map.Entry<String, Object> first = StepWriter.keysOf(line).entrySet().iterator().next();
    return (line instanceof Action.Run ? "$ " : first.getKey() + ": ") + first.getValue();
  }

  private static String nameOf(Harm harm) {
    CharMatcher other = CharMatcher.inRange('a', 'z').or(CharMatcher.inRange('0', '9')).negate();
    String words = Ascii.toLowerCase(harm.kind().label() + " " + harm.cause());
    return other.trimAndCollapseFrom(Ascii.truncate(words, LONGEST_NAME, ""), '-');
  }

  private static List<Action> steps(FaultStory story, Harm harm, UnaryOperator<Action> form) {
    List<Action> steps = new ArrayList<>();
    for (StoryElement element : story.elements()) {
      if (!element.narration().isEmpty()) {
        steps.add(new Action.Say(element.narration()));
      }
      element.steps().forEach(line -> steps.add(form.apply(line)));
    }
    if (!story.healing().isEmpty()) {
      steps.add(new Action.Say("The faults are put right."));
      story.healing().forEach(line -> steps.add(form.apply(line)));
    }
    steps.add(new Action.Say("Nothing more goes wrong, and the cluster has time to heal."));
    steps.addAll(harm.ending());
    return steps;
  }

  private String text(FaultStory story, Harm harm, List<Action> steps, String description) {
    return writer
        .withMachineKey("boots", story.boots(BadBoot::keys, ImmutableMap.<String, Object>of()))
        .write(
            new ScenarioWriter.Heading(harm.title(), description, List.of()),
            ClusterSetupBuilder.builder(cluster).seed(story.seed()).build(),
            steps);
  }

  private static Scenario read(String text) {
    return new ScenarioReader(HostFiles.ANYWHERE).read(Path.of("finding.yaml"), text);
  }

  private static boolean reachesEnding(Scenario scenario, Harm harm) {
    List<ScenarioStep> steps = scenario.steps();
    List<ScenarioStep> story = steps.subList(0, steps.size() - harm.ending().size());
    return play(scenario, scenario.cluster(), story) != Outcome.FAILED;
  }

  private static Outcome play(Scenario scenario, ClusterSetup cluster, List<ScenarioStep> steps) {
    return new ScenarioRun(
            new Scenario(
                scenario.file(),
                scenario.name(),
                scenario.description(),
                scenario.tags(),
                Optional.empty(),
                Optional.empty(),
                cluster,
                ImmutableList.copyOf(steps)))
        .play()
        .outcome();
  }

  /** Every change that is enough alone, or else the first two that are together. */
  private static List<String> curesOf(Scenario scenario) {
    Predicate<Cure> helps =
        cure ->
            play(scenario, cure.change().apply(scenario.cluster()), scenario.steps())
                == Outcome.PASSED;
    List<Cure> candidates = Cure.candidatesFor(scenario.cluster());
    List<String> single = candidates.stream().filter(helps).map(Cure::text).toList();
    for (int second = 1; single.isEmpty() && second < candidates.size(); second++) {
      for (Cure first : candidates.subList(0, second)) {
        Cure both = first.and(candidates.get(second));
        if (helps.test(both)) {
          return List.of(both.text());
        }
      }
    }
    return single;
  }
}
