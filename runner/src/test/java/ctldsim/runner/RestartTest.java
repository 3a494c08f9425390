package ctldsim.runner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.common.collect.ImmutableList;
import ctldsim.common.gres.Holding;
import ctldsim.common.journal.Entry;
import ctldsim.common.message.JobRun;
import ctldsim.common.message.NodeShare;
import ctldsim.common.process.User;
import ctldsim.controller.ControllerTables;
import ctldsim.controller.job.Job;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeGres;
import ctldsim.controller.rpc.ControllerParts;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.step.StepStarted;
import ctldsim.runner.scenario.Action;
import ctldsim.runner.scenario.Scenario;
import ctldsim.runner.scenario.ScenarioStep;
import ctldsim.runner.scenario.play.BoundedSimulation;
import ctldsim.runner.scenario.play.StepFailure;
import ctldsim.runner.scenario.play.StepRunner;
import ctldsim.runner.scenario.read.HostFiles;
import ctldsim.runner.scenario.read.ScenarioReader;
import ctldsim.simulation.Simulation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Restarts the controller at random moments of the scenarios. No job or device is lost or doubled.
 */
class RestartTest {
  private static final ImmutableList<String> TOPICS =
      ImmutableList.of("binding", "power", "failures", "gres", "devices");

  @TestFactory
  List<DynamicTest> nothingIsLostOrDoubled() throws IOException {
    ScenarioReader reader = new ScenarioReader(HostFiles.ANYWHERE);
    try (Stream<Path> files = Files.walk(Path.of("../scenarios"))) {
      return files
          .filter(file -> file.toString().endsWith(".yaml"))
          .filter(file -> TOPICS.contains(file.getParent().getFileName().toString()))
          .sorted()
          .map(reader::read)
          .filter(scenario -> scenario.steps().stream().noneMatch(RestartTest::mayDropJobs))
          // A process that cannot be killed is meant to stay on its machine.
          .filter(scenario -> !scenario.file().contains("cannot-be-killed"))
          .map(scenario -> dynamicTest(scenario.file(), () -> new Disturbance(scenario).play()))
          .toList();
    }
  }

  private static boolean mayDropJobs(ScenarioStep step) {
    return step.action() instanceof Action.Write
        || (step.action() instanceof Action.SwitchController change && change.clean());
  }

  /** One run of a scenario, with its own copy of the jobs, made from the journal. */
  private static final class Disturbance {
    private static final int MOST_RESTARTS = 4;
    private static final int EVENTS_PER_RESTART = 10;

    private final Scenario scenario;
    private final Random random;
    private final BoundedSimulation bounded;
    private final Simulation simulation;
    private final Map<Long, JobStatus> jobs = new TreeMap<>();
    private final List<JobRun> scriptsStarted = new ArrayList<>();
    private int restartsLeft = MOST_RESTARTS;
    private boolean changed;

    Disturbance(Scenario scenario) {
      this.scenario = scenario;
      this.random = new Random(scenario.name().hashCode());
      this.bounded = new BoundedSimulation(scenario.cluster(), notice -> {});
      this.simulation = bounded.simulation();
    }

    void play() {
      bounded.begin();
      simulation.journal().subscribe(this::read);
      bounded.afterEachInstant(this::auditAnyChange);
      StepRunner runner = new StepRunner(bounded, line -> {});
      try {
        scenario.steps().forEach(runner::perform);
      } catch (StepFailure expected) {
        // A restart shifts timers and forgets devices, so the story may well go another way.
      }
      restartsLeft = 0;
      simulation.startController(/* clean= */ false);
      restart();
      assertThat(scriptsStarted).as("batch scripts started").doesNotHaveDuplicates();
      assertThatEverythingComesBack();
    }

    /** A restart right after an event finds messages under way. */
    private void read(Entry entry) {
      changed = true;
      if (entry.event() instanceof JobChanged change) {
        if (change.before() == null) {
          assertThat(jobs).as("jobs before a new one").doesNotContainKey(change.after().id());
        }
        jobs.put(change.after().id(), change.after());
        if (change.cause() == JobCause.FORGOTTEN) {
          jobs.remove(change.after().id());
        }
      } else if (entry.event() instanceof StepStarted started
          && started.step().suffix().equals("batch")) {
        scriptsStarted.add(started.step().request().run());
      }
      if (restartsLeft > 0 && random.nextInt(EVENTS_PER_RESTART) == 0) {
        restartsLeft--;
        if (random.nextBoolean()) {
          simulation.loop().post(this::restart);
        } else {
          simulation.loop().after(random.nextInt(30), this::restart);
        }
      }
    }

    private void restart() {
      if (simulation.slurmctld().isPresent()) {
        List<JobStatus> running = jobs.values().stream().filter(JobStatus::holdsResources).toList();
        simulation.stopController();
        simulation.startController(/* clean= */ false);
        assertThat(jobs.values()).as("jobs after a restart").containsAll(running);
        auditAnyChange();
      }
    }

    private void auditAnyChange() {
      if (changed) {
        changed = false;
        simulation.slurmctld().ifPresent(up -> audit(ControllerTables.of(simulation).context()));
      }
    }

    private void audit(Context context) {
      assertThat(context.jobs().all().stream().map(Job::status))
          .containsExactlyInAnyOrderElementsOf(jobs.values());
      for (Node node : context.nodes().all()) {
        List<NodeShare> shares =
            context.jobs().running().stream()
                .flatMap(job -> job.allocation().shareOn(node.name()).stream())
                .toList();
        assertThat(node.jobs()).as("jobs on %s", node.name()).hasSameSizeAs(shares);
        for (NodeGres gres : node.shape().gres()) {
          auditDevices(node, gres, shares);
        }
      }
    }

    private static void auditDevices(Node node, NodeGres gres, List<NodeShare> shares) {
      List<Holding> held =
          shares.stream()
              .flatMap(share -> share.gres().stream())
              .filter(holding -> holding.name().equals(gres.name()))
              .toList();
      assertThat(node.usage().gres().count(gres.name(), null))
          .as("%s in use on %s", gres.name(), node.name())
          .isEqualTo(held.stream().mapToLong(Holding::count).sum())
          .isLessThanOrEqualTo(gres.configured());
      for (int index = 0; index < gres.devices().size(); index++) {
        int device = index;
        assertThat(held.stream().mapToLong(holding -> amountOn(device, holding)).sum())
            .as("%s %d of %s", gres.name(), device, node.name())
            .isEqualTo(node.usage().gres().onDevice(gres.name(), device))
            .isLessThanOrEqualTo(gres.devices().get(device).capacity());
      }
    }

    private static long amountOn(int device, Holding holding) {
      return holding instanceof Holding.Devices devices && device < devices.amounts().length()
          ? devices.amounts().get(device)
          : 0;
    }

    private void assertThatEverythingComesBack() {
      ControllerParts controller = ControllerTables.of(simulation);
      simulation.loop().post(() -> cancelAll(controller));
      bounded.passUntil(bounded.now() + 1_800);
      assertThat(jobs.values()).allMatch(job -> job.isFinished() && !job.completing());
      assertThat(ControllerTables.of(simulation).context().nodes().all())
          .allMatch(node -> node.usage().isIdle() && !node.isCompleting(), "idle");
      assertThat(simulation.machines().isIdle()).as("no machine has a job left").isTrue();
    }

    private static void cancelAll(ControllerParts controller) {
      controller.context().jobs().all().forEach(job -> controller.ender().cancel(job, User.ROOT));
    }
  }
}
