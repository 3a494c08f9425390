package ctldsim.runner.forecast;

import ctldsim.common.error.InputException;
import ctldsim.common.error.Notice;
import ctldsim.common.journal.Entry;
import ctldsim.common.kernel.EventLoop;
import ctldsim.common.process.User;
import ctldsim.protocol.Shortcuts;
import ctldsim.protocol.job.PriorityChanged;
import ctldsim.protocol.reservation.ListReservations;
import ctldsim.runner.scenario.play.SetupPlay;
import ctldsim.simulation.ClusterSetup;
import ctldsim.simulation.CommandLine;
import ctldsim.simulation.CommandResult;
import ctldsim.simulation.Simulation;
import ctldsim.simulation.StartedCommand;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** One future of a cluster, in which nothing more is submitted. */
final class QueuePlay {
  private final Simulation simulation;
  private final EventLoop loop;
  private final ForecastObserver observer;
  private final WaitingJobs waiting;
  private final Horizon horizon;

  QueuePlay(
      ClusterSetup cluster,
      JobChoice choice,
      Optional<RunTimes> history,
      ForecastObserver observer) {
    this.simulation = new Simulation(cluster, observer::notice);
    simulation.skipSubmitPlugins();
    this.loop = simulation.loop();
    this.observer = observer;
    this.waiting = new WaitingJobs(loop.now(), choice);
    this.horizon = new Horizon(loop.now());
    follow(waiting::read);
    follow(horizon::read);
    history.ifPresent(times -> follow(new EarlyEnds(simulation, times)::read));
    simulation.allow(Shortcuts.UNSEEN_PLANS);
  }

  /** Priorities change by the million, and a forecast shows none. */
  private void follow(Consumer<Entry> reader) {
    simulation.journal().subscribeWithout(PriorityChanged.class, reader);
  }

  /** Runs the {@code commands}, and then the queue until no chosen job can start any more. */
  WaitingJobs play(List<CommandLine> commands, String stage) {
    SetupPlay.begin(simulation, waiting::list);
    loop.runUntil(loop.now());
    commands.forEach(this::run);
    waiting.list();
    simulation
        .slurmctld()
        .ifPresent(up -> up.handle(User.ROOT, new ListReservations()).forEach(horizon::include));
    long told = -1;
    while (waiting.mayYetStart() && loop.runNext(horizon.moment())) {
      if (waiting.started() != told) {
        told = waiting.started();
        observer.progress(stage, told, waiting.listed());
      }
    }
    return waiting;
  }

  /** A command that blocks, such as srun, goes on in the background. */
  private void run(CommandLine command) {
    StartedCommand started = simulation.start(command);
    loop.runUntil(loop.now());
    CommandResult result = started.result();
    String said = (result.stdout() + result.stderr()).strip();
    if (result.exit() != 0) {
      throw new InputException(
          "--do " + command.text() + " ended with status " + result.exit() + ":\n" + said);
    }
    said.lines().forEach(line -> observer.notice(Notice.note(command.text() + ": " + line)));
  }
}
