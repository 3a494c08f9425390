package ctldsim.controller;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import ctldsim.common.conf.GresMerge;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.SiteConfig;
import ctldsim.common.gres.GresInventory;
import ctldsim.common.kernel.Clock;
import ctldsim.common.message.Boot;
import ctldsim.common.message.ControllerMessage;
import ctldsim.common.message.Hardware;
import ctldsim.common.message.JobRun;
import ctldsim.common.message.JobScript;
import ctldsim.common.message.NodeMessage;
import ctldsim.common.message.NodeShare;
import ctldsim.common.message.PowerProgram;
import ctldsim.common.message.ReportedFeatures;
import ctldsim.common.process.ExitStatus;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The machines of a {@link ControllerFixture}: they run nothing, never fail and boot at once. */
final class ObedientNodes implements ControllerMessage.Receiver {
  private final Clock clock;
  private final Supplier<SiteConfig> config;
  private final Consumer<NodeMessage> toController;
  private final Map<String, Boot> boots = new HashMap<>();
  private final Map<JobRun, List<String>> nodesOfRuns = new LinkedHashMap<>();

  ObedientNodes(Clock clock, Supplier<SiteConfig> config, Consumer<NodeMessage> toController) {
    this.clock = clock;
    this.config = config;
    this.toController = toController;
  }

  @Override
  public void callProgram(ControllerMessage.CallProgram call) {
    if (call.program() == PowerProgram.RESUME || call.program() == PowerProgram.REBOOT) {
      for (String node : call.nodes()) {
        boots.put(node, new Boot(bootOf(node).number() + 1, clock.now()));
      }
      register(call.nodes());
    }
  }

  @Override
  public void launch(ControllerMessage.Launch launch) {
    List<String> nodes = Lists.transform(launch.shares(), NodeShare::node);
    nodesOfRuns.put(launch.run(), nodes);
    toController.accept(new NodeMessage.Launched(launch.run(), receipts(nodes)));
  }

  @Override
  public void terminate(ControllerMessage.Terminate order) {
    nodesOfRuns.remove(order.run());
    toController.accept(new NodeMessage.JobGone(order.run(), receipts(order.nodes())));
  }

  @Override
  public void signal(ControllerMessage.Signal signal) {}

  @Override
  public void suspend(ControllerMessage.Suspend message) {}

  @Override
  public void tellUser(ControllerMessage.TellUser message) {}

  @Override
  public void nodesCreated(ControllerMessage.NodesCreated message) {}

  @Override
  public void assignNode(ControllerMessage.AssignNode message) {}

  @Override
  public void runReservationScript(ControllerMessage.RunReservationScript message) {}

  @Override
  public void runScript(ControllerMessage.RunScript message) {
    JobScript script = message.script();
    if (script != null) {
      toController.accept(
          new NodeMessage.ScriptEnded(
              message.run(), script, ExitStatus.SUCCESS, /* timedOut= */ false));
    }
  }

  @Override
  public void checkHealth(ControllerMessage.CheckHealth message) {}

  @Override
  public void ping(ControllerMessage.Ping ping) {
    toController.accept(new NodeMessage.Pong(receipts(ping.nodes())));
  }

  @Override
  public void requestRegistration(ControllerMessage.RequestRegistration request) {
    register(request.nodes());
  }

  private void register(List<String> names) {
    for (NodeConf node : config.get().slurm().nodes()) {
      if (names.contains(node.name())) {
        Boot boot = bootOf(node.name());
        toController.accept(
            new NodeMessage.Registration(
                node.name(),
                boot,
                boot.time(),
                hardwareOf(node),
                gresOf(node),
                ReportedFeatures.NONE,
                runsOn(node)));
      }
    }
  }

  private static Hardware hardwareOf(NodeConf node) {
    return new Hardware(
        "x86_64",
        node.sockets(),
        node.coresPerSocket(),
        node.threadsPerCore(),
        node.cpus(),
        node.realMemory(),
        node.tmpDisk());
  }

  private ImmutableList<GresInventory> gresOf(NodeConf node) {
    return GresMerge.merge(node, config.get().gres(), List.of()).gres();
  }

  private ImmutableList<JobRun> runsOn(NodeConf node) {
    return nodesOfRuns.keySet().stream()
        .filter(run -> nodesOfRuns.get(run).contains(node.name()))
        .collect(toImmutableList());
  }

  private ImmutableList<NodeMessage.Receipt> receipts(List<String> nodes) {
    return nodes.stream()
        .map(node -> new NodeMessage.Receipt(node, bootOf(node), /* failed= */ false))
        .collect(toImmutableList());
  }

  private Boot bootOf(String node) {
    return boots.computeIfAbsent(node, unused -> new Boot(1, clock.now()));
  }
}
