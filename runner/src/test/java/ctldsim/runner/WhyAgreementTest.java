package ctldsim.runner;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import ctldsim.common.process.User;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.node.ListNodes;
import ctldsim.protocol.node.NodeStatus;
import ctldsim.runner.scenario.Scenario;
import ctldsim.runner.scenario.ScenarioStep;
import ctldsim.runner.scenario.play.BoundedSimulation;
import ctldsim.runner.scenario.play.StepRunner;
import ctldsim.runner.scenario.read.HostFiles;
import ctldsim.runner.scenario.read.ScenarioFiles;
import ctldsim.runner.scenario.read.ScenarioReader;
import ctldsim.simulation.CommandLine;
import ctldsim.simulation.CommandResult;
import ctldsim.simulation.why.Answer;
import ctldsim.simulation.why.Why;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** After every step of every scenario, why says of each job and node what squeue and sinfo say. */
class WhyAgreementTest {
  private static final Splitter FIELDS = Splitter.on('|');

  /** A key of Slurm's files or a word of one, as in ResumeTimeout, File= and bf_interval. */
  private static final Pattern SETTING =
      Pattern.compile(
          "\\b[A-Z]\\w+=|[A-Z][a-z]+(Parameters|Time|Timeout|Wait|Location)\\b|ResumeProgram|No setting");

  @TestFactory
  Stream<DynamicTest> inEveryScenario() {
    return ScenarioFiles.under(Path.of("../scenarios")).stream()
        .map(file -> DynamicTest.dynamicTest(file.toString(), () -> play(file)));
  }

  private static void play(Path file) {
    Scenario scenario = new ScenarioReader(HostFiles.ANYWHERE).read(file);
    if (scenario.knownDifference().isPresent()) {
      return;
    }
    BoundedSimulation bounded = new BoundedSimulation(scenario.cluster(), notice -> {});
    bounded.begin();
    StepRunner runner = new StepRunner(bounded, line -> {});
    List<?> compared = List.of();
    for (ScenarioStep step : scenario.steps()) {
      runner.perform(step);
      List<?> moment =
          List.of(
              bounded.now(), bounded.eventLog().entries().size(), bounded.simulation().slurmctld());
      if (moment.equals(compared)) {
        continue; // The step only looked.
      }
      compared = moment;
      Why why = bounded.simulation().why();
      String place = step.location().toString();
      if (commandsAnswer(bounded)) {
        compareJobs(bounded, why, place);
        compareNodes(bounded, why, place);
      }
      for (JobStatus job : bounded.simulation().why().jobs()) {
        requireSetting(why.job(job.id()).orElseThrow(), place);
        if (job.holdsResources()) {
          requireSetting(why.step(job.id(), "0").orElseThrow(), place);
        }
      }
    }
    if (bounded.simulation().slurmctld().isPresent()) {
      bounded
          .simulation()
          .config()
          .slurm()
          .nodes()
          .forEach(node -> takeWayOut(bounded, node.name()));
    }
  }

  /** The command that an answer recommends is accepted, and RESUME puts the node into service. */
  private static void takeWayOut(BoundedSimulation bounded, String node) {
    String last =
        Iterables.getLast(bounded.simulation().why().node(node).orElseThrow().sentences());
    if (last.startsWith("The way out")
        && last.contains("scontrol ")
        && !last.contains("restart its slurmd")) {
      CommandResult result =
          bounded.run(CommandLine.of(last.substring(last.indexOf("scontrol ")), "root"));
      assertThat(result.exit()).as("%s: %s", last, result.stderr()).isZero();
      NodeStatus status =
          bounded
              .simulation()
              .slurmctld()
              .orElseThrow()
              .handle(User.ROOT, ListNodes.named(List.of(node)))
              .get(0)
              .status();
      // A watchdog may take it out again at once.
      assertThat(
              last.endsWith("RESUME")
                  && !bounded.simulation().machines().isWatched()
                  && (status.isDown() || status.isDrained()))
          .as(last)
          .isFalse();
    }
  }

  private static void compareJobs(BoundedSimulation bounded, Why why, String place) {
    for (List<String> row : rows(bounded, "squeue --all --array --states=all -h -o %A|%T|%r|%N")) {
      String headline = why.job(Long.parseLong(row.get(0))).orElseThrow().headline();
      boolean holdsNodes =
          List.of("RUNNING", "CONFIGURING", "SUSPENDED", "STOPPED").contains(row.get(1));
      String reason =
          row.get(2).equals("None") && !headline.endsWith("(None).") ? "" : " (" + row.get(2) + ")";
      assertThat(headline)
          .as(place)
          .endsWith(" is " + row.get(1) + (holdsNodes ? " on " + row.get(3) : "") + reason + ".");
    }
  }

  private static void compareNodes(BoundedSimulation bounded, Why why, String place) {
    for (List<String> row : rows(bounded, "sinfo --all --future -N -h -o %N|%t|%E")) {
      Answer answer = why.node(row.get(0)).orElseThrow();
      assertThat(answer.headline())
          .as(place)
          .endsWith(", which sinfo shows as " + row.get(1) + ".");
      assertThat(
              answer.sentences().stream()
                  .filter(sentence -> sentence.startsWith("Its reason is "))
                  .toList())
          .as(place)
          .isEqualTo(
              row.get(2).equals("none")
                  ? List.of()
                  : List.of("Its reason is \"" + row.get(2) + "\"."));
      requireSetting(answer, place);
    }
  }

  private static void requireSetting(Answer answer, String place) {
    assertThat(String.join("\n", answer.sentences()))
        .as("%s: %s", place, answer.headline())
        .containsPattern(SETTING);
  }

  /** They do not while the controller is down, or while slurm.conf cannot be read. */
  private static boolean commandsAnswer(BoundedSimulation bounded) {
    return bounded.simulation().slurmctld().isPresent()
        && bounded.run(CommandLine.of("scontrol ping", "root")).stderr().isEmpty();
  }

  private static List<List<String>> rows(BoundedSimulation bounded, String command) {
    CommandResult result =
        bounded.run(
            new CommandLine(
                ImmutableList.copyOf(Splitter.on(' ').split(command)),
                "root",
                OptionalLong.empty()));
    assertThat(result.stderr()).isEmpty();
    return result.stdout().lines().map(FIELDS::splitToList).toList();
  }
}
