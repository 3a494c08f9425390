package ctldsim.nodesim.fleet;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.journal.Actor;
import ctldsim.common.message.ControllerMessage;
import ctldsim.common.message.PowerProgram;
import ctldsim.common.process.ProgramCall;
import ctldsim.nodesim.event.PowerActionRun;
import ctldsim.nodesim.event.ProgramCalled;
import ctldsim.nodesim.slurmd.MachineEnvironment;
import ctldsim.nodesim.slurmd.Scripts;
import ctldsim.nodesim.slurmd.Slurmd;
import java.util.List;
import java.util.Map;

/**
 * Runs the programs that switch machines on and off. Each has its usual effect, unless a live
 * cluster has a real program for it, and then runs the scenario's script.
 */
public final class PowerPrograms {
  private final MachineEnvironment world;
  private final Scripts scripts;
  private final Fleet fleet;

  public PowerPrograms(MachineEnvironment world, Scripts scripts, Fleet fleet) {
    this.world = world;
    this.scripts = scripts;
    this.fleet = fleet;
  }

  public void runOnController(ControllerMessage.CallProgram call) {
    List<String> arguments = Lists.newArrayList(HostList.compress(call.nodes()));
    arguments.addAll(featuresOf(call));
    run(call, call.nodes(), arguments, ImmutableMap.of(), fleet.controllerHost());
  }

  /** A reboot is given the features in place of the node's name. */
  public void runOnNode(ControllerMessage.CallProgram call, Slurmd slurmd) {
    String node = slurmd.node();
    Map<String, String> environment = ImmutableMap.of("SLURM_NODE_NAME", node);
    if (call.program() != PowerProgram.REBOOT) {
      run(call, List.of(node), List.of(node), environment, fleet.hostOf(node));
      return;
    }
    slurmd.changeFeatures(
        call.features(),
        () -> {
          if (world.config().get().slurm().has(ConfWord.SHUTDOWN_ON_REBOOT)) {
            slurmd.shutDown();
          }
          run(call, List.of(node), featuresOf(call), environment, fleet.hostOf(node));
        });
  }

  private static List<String> featuresOf(ControllerMessage.CallProgram call) {
    return call.features().isEmpty() ? List.of() : List.of(String.join(",", call.features()));
  }

  private void run(
      ControllerMessage.CallProgram call,
      List<String> nodes,
      List<String> arguments,
      Map<String, String> environment,
      String host) {
    PowerProgram program = call.program();
    Actor actor = Actor.cloud(program.key());
    String hostList = HostList.compress(nodes);
    if (isChosen(call)) {
      world.journal().record(actor, new PowerActionRun(call.action().name(), hostList));
      applyUsualEffect(program, nodes, actor);
      return;
    }
    world.journal().record(actor, new ProgramCalled(program, hostList));
    if (!scripts.isReal(program.key())) {
      applyUsualEffect(program, nodes, actor);
    }
    if (scripts.has(program.key())) {
      Map<String, String> inputFiles =
          program == PowerProgram.RESUME
              ? ImmutableMap.of("SLURM_RESUME_FILE", world.programInputs().resumeFile(nodes))
              : ImmutableMap.of();
      List<String> all =
          ImmutableList.copyOf(Iterables.concat(call.action().arguments(), arguments));
      scripts.runProgram(
          new ProgramCall(program.key(), all, environment, inputFiles), host, status -> {});
    }
  }

  /** Whether a request chose another PowerAction than the one that the program's key names. */
  private boolean isChosen(ControllerMessage.CallProgram call) {
    return !call.action().isNamed(call.program().key())
        && call.program()
            .action(world.config().get().slurm(), null)
            .filter(call.action()::equals)
            .isEmpty();
  }

  private void applyUsualEffect(PowerProgram program, List<String> nodes, Actor actor) {
    switch (program) {
      case RESUME -> fleet.resume(nodes);
      case SUSPEND, RESUME_FAIL -> fleet.suspend(nodes, actor);
      case REBOOT -> nodes.forEach(node -> fleet.machine(node).reboot(actor));
    }
  }
}
