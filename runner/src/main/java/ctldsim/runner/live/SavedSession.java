package ctldsim.runner.live;

import com.google.common.collect.ImmutableMap;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.error.InputException;
import ctldsim.common.error.NotModelledException;
import ctldsim.common.error.SourceLocation;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.journal.Entry;
import ctldsim.common.message.PowerProgram;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.job.JobStatus;
import ctldsim.runner.scenario.Action;
import ctldsim.runner.scenario.ExpectedResult;
import ctldsim.runner.scenario.Scenario;
import ctldsim.runner.scenario.ScenarioStep;
import ctldsim.runner.scenario.play.BoundedSimulation;
import ctldsim.runner.scenario.play.StepFailure;
import ctldsim.runner.scenario.play.StepRunner;
import ctldsim.runner.scenario.read.HostFiles;
import ctldsim.runner.scenario.read.ScenarioReader;
import ctldsim.runner.scenario.write.ScenarioWriter;
import ctldsim.simulation.ClusterSetup;
import ctldsim.simulation.ClusterSetupBuilder;
import ctldsim.simulation.CommandLine;
import ctldsim.simulation.StartedCommand;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * Writes a live session as a scenario. A scenario runs no real program, so the moves are played
 * once more, and only what comes out as it did live is expected.
 */
final class SavedSession {
  private final BoundedSimulation live;
  private final LiveSettings settings;
  private final Map<Long, Long> runtimes = new HashMap<>();
  private final List<Action> steps = new ArrayList<>();
  private final ClusterSetup cluster;
  private final ScenarioWriter writer;
  private final BoundedSimulation replay;
  private int differences;

  /** The {@code cluster} is as it was when the session began. */
  SavedSession(
      BoundedSimulation live, ClusterSetup cluster, LiveSettings settings, ScenarioWriter writer) {
    this.live = live;
    this.settings = settings;
    this.cluster = ClusterSetupBuilder.builder(cluster).workFiles(ImmutableMap.of()).build();
    this.writer =
        settings.programs().containsKey(PowerProgram.RESUME.key()) ? withoutBoots(writer) : writer;
    Scenario empty = new ScenarioReader(HostFiles.ANYWHERE).read(Path.of("live.yaml"), text());
    this.replay = new BoundedSimulation(empty.cluster(), notice -> {});
  }

  /** Under a real ResumeProgram a machine boots only at a step. */
  private ScenarioWriter withoutBoots(ScenarioWriter usual) {
    List<String> cloudNodes =
        cluster.readConfig().slurm().nodes().stream()
            .filter(node -> node.state() == NodeConf.State.CLOUD)
            .map(NodeConf::name)
            .toList();
    return cloudNodes.isEmpty()
        ? usual
        : usual.withMachineKey("boot", ImmutableMap.of(HostList.compress(cloudNodes), "never"));
  }

  String write(List<Transcript.Move> moves) {
    if (settings.executes()) {
      live.eventLog().entries().forEach(this::noteRuntime);
    }
    replay.begin();
    for (int index = 0; index < moves.size(); index++) {
      long next = index + 1 < moves.size() ? moves.get(index + 1).moment : live.now();
      advanceTo(moves.get(index).moment);
      make(moves.get(index), next);
    }
    advanceTo(live.now());
    return text();
  }

  private String text() {
    String description =
        differences == 0
            ? ""
            : "In " + differences + " of its steps this story differs from the live session.";
    return writer.write(
        new ScenarioWriter.Heading(Transcript.NAME, description, List.of()), cluster, steps);
  }

  private void noteRuntime(Entry entry) {
    if (entry.event() instanceof JobChanged change
        && change.finished()
        && (change.after().state() == JobState.COMPLETED
            || change.after().state() == JobState.FAILED)) {
      JobStatus job = change.after();
      runtimes.put(job.id(), job.ranBy(job.endTime()));
    }
  }

  /** The moment of the replay that is as far from its start as {@code moment} was live. */
  private long inReplay(long moment) {
    return replay.simulation().loop().start().moment()
        + live.simulation().loop().start().secondsUntil(moment);
  }

  private void advanceTo(long moment) {
    noteAdvance(inReplay(moment) - replay.now());
    replay.passUntil(inReplay(moment));
  }

  private void noteAdvance(long seconds) {
    if (seconds > 0) {
      steps.add(new Action.Advance(seconds));
    }
  }

  private void make(Transcript.Move move, long nextMove) {
    try {
      if (move.action instanceof Action.Run run) {
        run(run, runtimes.get(move.jobId), inReplay(nextMove));
      } else {
        ScenarioStep step =
            new ScenarioStep(SourceLocation.of(Transcript.NAME), "", List.of(), move.action);
        new StepRunner(replay, line -> {}).perform(step);
        steps.add(move.action);
      }
    } catch (StepFailure | InputException | NotModelledException leftOut) {
      differences++;
    }
  }

  /** A command that is still blocked at the next move goes into the background. */
  private void run(Action.Run run, @Nullable Long runtime, long nextMove) {
    CommandLine line = run.command();
    if (runtime != null) {
      line = new CommandLine(line.words(), line.user(), OptionalLong.of(runtime));
    }
    long began = replay.now();
    replay.stepBegins();
    StartedCommand started = replay.simulation().start(line);
    replay.passUntil(began);
    while (!run.background()
        && !started.hasEnded()
        && replay.simulation().loop().nextTime() <= nextMove) {
      replay.passUntil(replay.simulation().loop().nextTime());
    }
    if (run.background() || !started.hasEnded()) {
      steps.add(new Action.Run(line, ExpectedResult.SUCCESS, /* background= */ true));
      noteAdvance(replay.now() - began);
    } else if (run.result().isMetBy(started.result())) {
      steps.add(new Action.Run(line, run.result(), /* background= */ false));
    } else {
      differences++;
      ExpectedResult onlyStatus = ExpectedResult.of(started.result().exit(), null, null);
      steps.add(new Action.Run(line, onlyStatus, /* background= */ false));
    }
  }
}
