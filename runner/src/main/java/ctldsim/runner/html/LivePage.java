package ctldsim.runner.html;

import ctldsim.runner.scenario.play.BoundedSimulation;
import ctldsim.runner.scenario.play.StoryLine;
import ctldsim.runner.scenario.play.Verdict;
import java.util.List;
import java.util.function.Consumer;

/** The page of {@code ctldsim live}: that of a run, with the session as its one scenario. */
public final class LivePage {
  private final Recording recording = new Recording();

  /** Begins to watch a simulation that has not begun, and gives what hears of its steps. */
  public Consumer<StoryLine> watch(BoundedSimulation simulation) {
    recording.watch(simulation);
    return recording::tell;
  }

  public String html(Verdict verdict, Premises premises) {
    RunPage.Played session =
        new RunPage.Played(
            verdict,
            "",
            premises,
            verdict.problem().map(Failure::of),
            RunPage.timelineOf(recording, verdict));
    return RunPage.showing(List.of(verdict), List.of(session));
  }
}
