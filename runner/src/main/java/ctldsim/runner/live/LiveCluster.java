package ctldsim.runner.live;

import com.google.common.collect.Lists;
import ctldsim.common.error.InputException;
import ctldsim.common.error.Notice;
import ctldsim.common.process.User;
import ctldsim.runner.html.LivePage;
import ctldsim.runner.report.Printer;
import ctldsim.runner.scenario.play.BoundedSimulation;
import ctldsim.runner.scenario.play.StoryLine;
import ctldsim.runner.scenario.play.Verdict;
import ctldsim.runner.scenario.write.ScenarioWriter;
import ctldsim.simulation.ClusterSetup;
import ctldsim.simulation.Simulation;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A simulation that real processes can call, from its start until nothing of it is left. */
public final class LiveCluster {
  private final LiveSettings settings;
  private final ClusterSetup setup;
  private final OffsetDateTime began = now();
  private final Complaints complaints;
  private final BoundedSimulation bounded;
  private final LiveLoop loop;
  private final Transcript transcript;
  private Consumer<StoryLine> story = line -> {};
  private @Nullable LiveFolder folder;
  private @Nullable StartedProcesses processes;
  private volatile @Nullable CallServer server;

  /** Only if {@code saved} does it keep what {@link #asScenario} needs. */
  public LiveCluster(ClusterSetup cluster, LiveSettings settings, boolean saved, Printer err) {
    this.settings = settings;
    this.setup = settings.applyTo(cluster, began);
    this.complaints = new Complaints(err);
    this.bounded = new BoundedSimulation(setup, complaints::notice);
    this.loop =
        new LiveLoop(bounded, settings.speed(), complaints::missingFeature, this::breakDown);
    this.transcript = new Transcript(bounded.simulation(), saved);
  }

  @SuppressWarnings("JavaTimeDefaultTimeZone") // Programs pass their own today to sacct.
  private static OffsetDateTime now() {
    return OffsetDateTime.now();
  }

  /** Has {@code page} watch the cluster from its start. */
  public void showOn(LivePage page) {
    story = page.watch(bounded);
  }

  /** Starts the cluster, then {@code command} within it, on this process's own streams. */
  Process start(List<String> command) {
    folder = LiveFolder.create();
    processes = new StartedProcesses(folder);
    try {
      folder.fill();
      server = new CallServer(folder, join(folder, processes));
      bounded.begin();
      loop.start(Duration.between(began.withNano(0).toInstant(), Instant.now()));
      return launch(command, folder, processes);
    } catch (IOException failure) {
      throw LiveFolder.unusable(folder.root(), failure);
    }
  }

  private LiveParts join(LiveFolder folder, StartedProcesses processes) throws IOException {
    Simulation simulation = bounded.simulation();
    PrivateConf conf = new PrivateConf(folder.etc());
    conf.copy(setup);
    Launches launches =
        new Launches(folder, loop, simulation.loop(), processes, complaints::notice);
    RealHost host = new RealHost(settings, simulation, conf, launches, transcript, complaints);
    simulation.attach(host);
    User owner = folder.owner();
    simulation.users().add(owner);
    return new LiveParts(bounded, loop, host, conf, owner, transcript, story);
  }

  /** A shell finds the command, since Java would search its own PATH. */
  private static Process launch(List<String> command, LiveFolder folder, StartedProcesses processes)
      throws IOException {
    List<String> words = Lists.newArrayList(Posix.SHELL, "-c", "exec \"$@\"", "ctldsim");
    words.addAll(command);
    ProcessBuilder builder = new ProcessBuilder(words).inheritIO();
    StartedProcesses.dropOuterJob(builder.environment());
    folder.addVariablesTo(builder.environment());
    Process process = builder.start();
    processes.add(process);
    return process;
  }

  private void breakDown(Throwable failure) {
    complaints.brokeDown(failure);
    Optional.ofNullable(server).ifPresent(CallServer::close);
  }

  /** Ends every process and deletes the folder, also after a start that failed. */
  void stop() {
    loop.stop();
    Optional.ofNullable(server).ifPresent(CallServer::close);
    if (folder != null && processes != null) {
      try {
        processes.endAll();
        folder.delete();
      } catch (IOException | InterruptedException failure) {
        complaints.notice(Notice.warning(null, folder.root() + " cannot be removed: " + failure));
      }
    }
    complaints.sumUp();
  }

  void complain(InputException failure) {
    complaints.notice(Notice.warning(failure.location().orElse(null), failure.problem()));
  }

  /** How the cluster itself has fared. It is named after its {@code file}. */
  public Verdict verdict(String file) {
    return complaints.verdict(file);
  }

  /** What has happened, once the cluster has stopped. */
  public String asScenario(ScenarioWriter writer) {
    return new SavedSession(bounded, setup, settings, writer).write(transcript.moves());
  }
}
