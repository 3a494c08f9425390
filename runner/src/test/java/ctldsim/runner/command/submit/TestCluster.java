package ctldsim.runner.command.submit;

import com.google.common.collect.ImmutableMap;
import ctldsim.common.conf.ConfigText;
import ctldsim.common.version.SlurmVersion;
import ctldsim.controller.Controller;
import ctldsim.controller.job.Job;
import ctldsim.nodesim.machine.MachineDescriptions;
import ctldsim.runner.simulation.ClusterSetup;
import ctldsim.runner.simulation.ClusterSetupBuilder;
import ctldsim.runner.simulation.CommandLine;
import ctldsim.runner.simulation.Simulation;
import ctldsim.runner.simulation.StartedCommand;
import java.util.Map;
import java.util.Optional;

/** A simulation that a test drives command by command. */
final class TestCluster {
  final Simulation simulation;

  TestCluster(String slurmConf, String gresConf) {
    Map<String, String> files = Map.of("slurm.conf", slurmConf, "gres.conf", gresConf);
    simulation = new Simulation(setupOf(files), notice -> {});
    simulation.begin();
    advance(0);
  }

  private static ClusterSetup setupOf(Map<String, String> files) {
    return ClusterSetupBuilder.builder()
        .version(SlurmVersion.DEFAULT)
        .files(
            name -> Optional.ofNullable(files.get(name)).map(text -> new ConfigText(text, name, 1)))
        .settings(ImmutableMap.of())
        .workFiles(ImmutableMap.of())
        .machines(MachineDescriptions.NONE)
        .programs(ImmutableMap.of())
        .build();
  }

  StartedCommand start(String line) {
    StartedCommand started = simulation.start(CommandLine.of(line, "root"));
    advance(0);
    return started;
  }

  void advance(long seconds) {
    simulation.loop().runUntil(simulation.loop().now() + seconds);
  }

  Controller controller() {
    return simulation.controller().orElseThrow();
  }

  Job job(long id) {
    return controller().context().jobs().find(id).orElseThrow();
  }
}
