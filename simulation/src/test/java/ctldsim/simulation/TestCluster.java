package ctldsim.simulation;

import com.google.common.collect.Lists;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import ctldsim.common.process.User;
import ctldsim.protocol.SlurmRequest;
import ctldsim.protocol.job.FindJobs;
import ctldsim.protocol.job.JobQuery;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.step.ListSteps;
import ctldsim.protocol.step.Step;
import ctldsim.protocol.step.StepView;
import java.util.List;
import java.util.Map;

/** A simulation that a test drives command by command, as root. */
final class TestCluster {
  final Simulation simulation;

  TestCluster(String slurmConf) {
    this(slurmConf, "");
  }

  TestCluster(String slurmConf, String gresConf) {
    Map<String, String> files = Map.of("slurm.conf", slurmConf, "gres.conf", gresConf);
    simulation = new Simulation(TestSetups.of(files), notice -> {});
    simulation.keepJobHistory();
    simulation.begin();
    advance(0);
  }

  /** Starts a command, and lets no time pass. */
  @CanIgnoreReturnValue
  StartedCommand start(String line) {
    StartedCommand started = simulation.start(CommandLine.of(line, "root"));
    advance(0);
    return started;
  }

  /** The result of a command that takes no time. */
  @CanIgnoreReturnValue
  CommandResult run(String line) {
    return start(line).result();
  }

  void advance(long seconds) {
    simulation.loop().runUntil(simulation.loop().now() + seconds);
  }

  JobStatus job(long id) {
    return ask(FindJobs.of(List.of(id))).get(0).status();
  }

  List<Step> runningSteps() {
    return Lists.transform(ask(new ListSteps(JobQuery.ALL)), StepView::step);
  }

  private <R> R ask(SlurmRequest<R> request) {
    return simulation.slurmctld().orElseThrow().handle(User.ROOT, request);
  }
}
