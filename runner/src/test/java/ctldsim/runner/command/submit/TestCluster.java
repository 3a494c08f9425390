package ctldsim.runner.command.submit;

import ctldsim.controller.ControllerTables;
import ctldsim.controller.job.Job;
import ctldsim.controller.rpc.ControllerParts;
import ctldsim.runner.simulation.TestSetups;
import ctldsim.simulation.CommandLine;
import ctldsim.simulation.Simulation;
import ctldsim.simulation.StartedCommand;
import java.util.Map;

/** A simulation that a test drives command by command. */
final class TestCluster {
  final Simulation simulation;

  TestCluster(String slurmConf, String gresConf) {
    Map<String, String> files = Map.of("slurm.conf", slurmConf, "gres.conf", gresConf);
    simulation = new Simulation(TestSetups.of(files), notice -> {});
    simulation.begin();
    advance(0);
  }

  StartedCommand start(String line) {
    StartedCommand started = simulation.start(CommandLine.of(line, "root"));
    advance(0);
    return started;
  }

  void advance(long seconds) {
    simulation.loop().runUntil(simulation.loop().now() + seconds);
  }

  ControllerParts controller() {
    return ControllerTables.of(simulation);
  }

  Job job(long id) {
    return controller().context().jobs().find(id).orElseThrow();
  }
}
