package ctldsim.nodesim;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import ctldsim.common.message.ControllerMessage;
import ctldsim.common.message.JobRun;
import ctldsim.common.message.NodeMessage;
import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.Invocation;
import ctldsim.common.process.LiveHost;
import ctldsim.common.process.RunningProcess;
import ctldsim.common.step.Hosts;
import ctldsim.common.step.StepLaunch;
import ctldsim.common.step.StepListener;
import ctldsim.nodesim.device.Rails;
import ctldsim.nodesim.fleet.Fleet;
import ctldsim.nodesim.fleet.PowerPrograms;
import ctldsim.nodesim.ledger.Request;
import ctldsim.nodesim.machine.MachineState;
import ctldsim.nodesim.machine.RealMachine;
import ctldsim.nodesim.script.DeviceAccess;
import ctldsim.nodesim.script.ProcessHost;
import ctldsim.nodesim.slurmd.ControllerScripts;
import ctldsim.nodesim.slurmd.Jobs;
import ctldsim.nodesim.slurmd.MachineEnvironment;
import ctldsim.nodesim.slurmd.NodePrograms;
import ctldsim.nodesim.slurmd.Scripts;
import ctldsim.nodesim.slurmd.Slurmd;
import ctldsim.nodesim.slurmd.SlurmdStart;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The world outside the controller, as the controller, srun and a scenario reach it. */
public final class Machines implements ControllerMessage.Receiver, Hosts {
  private final MachineEnvironment world;
  private final Scripts scripts;
  private final Fleet fleet;
  private final Jobs jobs;
  private @Nullable ControllerScripts controllerScripts;

  /** All machines are off. A bad description of one gives an {@link InputException}. */
  public Machines(MachineEnvironment world) {
    this.world = world;
    scripts = new Scripts(world);
    fleet = new Fleet(world, scripts);
    jobs = new Jobs(world, scripts, fleet);
  }

  /** Puts the machines of a live cluster on its real host, before anything runs. */
  public void attach(LiveHost host) {
    scripts.attach(host);
  }

  /** Starts slurmd on each node that is not CLOUD or FUTURE, whose machine has long been up. */
  public void startStatic() {
    startStatic(node -> true);
  }

  /** The same for those nodes that are {@code wanted}. */
  public void startStatic(Predicate<String> wanted) {
    fleet.startStatic(wanted);
  }

  /**
   * Takes over the machine of a real node, which is up and has registered already. Returns what it
   * registered with, unless its slurmd cannot start here.
   *
   * @param bootTime {@code Clock.UNSET} if it is not known
   */
  public Optional<NodeMessage.Registration> adopt(String node, long bootTime) {
    fleet.adopt(node, bootTime);
    return Optional.ofNullable(fleet.answering(node)).map(Slurmd::registration);
  }

  /** Takes over a machine that has been booting {@code since} an earlier moment. */
  public void continueBoot(String node, long since) {
    fleet.continueBoot(node, since);
  }

  /** Takes over a run that is past its Prolog. */
  public void adoptRunning(ControllerMessage.Launch run) {
    jobs.adopt(run, OptionalLong.empty());
  }

  /** Takes over a run that has been told to end, and needs so many more {@code seconds} to. */
  public void adoptLeaving(ControllerMessage.Launch run, long seconds) {
    jobs.adopt(run, OptionalLong.of(seconds));
  }

  /** The machines vanish, as when a spot instance is reclaimed. */
  public void stop(List<String> nodes) {
    fleet.stop(nodes);
  }

  /** The machines boot at once, without the controller having asked. */
  public void start(List<String> nodes) {
    fleet.start(nodes);
  }

  /** The machines stay on, but answer nothing and report nothing until {@link #goOn}. */
  public void hang(List<String> nodes) {
    fleet.hang(nodes);
  }

  /** Those of the machines that hang continue, and register. */
  public void goOn(List<String> nodes) {
    fleet.goOn(nodes);
  }

  /** Whether a machine has this name: by slurm.conf, by scontrol create or by its slurmd key. */
  public boolean has(String name) {
    return fleet.has(name);
  }

  /** The names of all those machines. */
  public List<String> names() {
    return fleet.names();
  }

  /** The name of a node's machine, which differs from the node's only under {@code slurmd -F}. */
  public String hostOf(String node) {
    return fleet.hostOf(node);
  }

  /** The state of the node's latest machine. */
  public MachineState stateOf(String node) {
    return fleet.stateOf(node);
  }

  /** Whether there is a watchdog, which needs {@link #nodeChanged}. */
  public boolean isWatched() {
    return fleet.isWatched();
  }

  /** Tells the watchdogs that a node's state has changed, so that their next round looks at it. */
  public void nodeChanged(String node) {
    fleet.lookAt(node);
  }

  /** Restarts slurmd on the machines that are up. Their jobs go on. */
  public void restartSlurmd(List<String> nodes) {
    nodes.forEach(node -> fleet.restartSlurmd(node, SlurmdStart.FRESH));
  }

  @Override
  public void callProgram(ControllerMessage.CallProgram message) {
    PowerPrograms programs = new PowerPrograms(world, scripts, fleet);
    if (message.action().onController()) {
      programs.runOnController(message);
    } else {
      deliver(message.nodes(), (node, slurmd) -> programs.runOnNode(message, slurmd));
    }
  }

  @Override
  public void runScript(ControllerMessage.RunScript message) {
    controllerScripts().run(message, fleet.controllerHost());
  }

  @Override
  public void runReservationScript(ControllerMessage.RunReservationScript message) {
    controllerScripts().run(message, fleet.controllerHost());
  }

  private ControllerScripts controllerScripts() {
    if (controllerScripts == null) {
      controllerScripts = new ControllerScripts(world, scripts);
    }
    return controllerScripts;
  }

  @Override
  public void checkHealth(ControllerMessage.CheckHealth message) {
    if (NodePrograms.checksHealth(scripts)) {
      deliver(message.nodes(), (node, slurmd) -> slurmd.checkHealth(message.healthy()));
    } else {
      world.send(new NodeMessage.NothingToCheck());
    }
  }

  @Override
  public void launch(ControllerMessage.Launch message) {
    jobs.launch(message);
  }

  @Override
  public void terminate(ControllerMessage.Terminate message) {
    jobs.terminate(message);
    if (fleet.isWatched()) {
      // The nodes are now COMPLETING, which a watchdog may mind.
      message.nodes().forEach(fleet::lookAt);
    }
  }

  @Override
  public void signal(ControllerMessage.Signal message) {
    jobs.signal(message);
  }

  @Override
  public void suspend(ControllerMessage.Suspend message) {
    jobs.suspend(message);
  }

  @Override
  public void tellUser(ControllerMessage.TellUser message) {
    jobs.tellUser(message);
  }

  @Override
  public void nodesCreated(ControllerMessage.NodesCreated message) {
    fleet.create(message.nodes());
  }

  @Override
  public void assignNode(ControllerMessage.AssignNode message) {
    fleet.assign(message.hostname(), message.node());
  }

  @Override
  public void ping(ControllerMessage.Ping message) {
    ImmutableList.Builder<NodeMessage.Receipt> receipts = ImmutableList.builder();
    deliver(message.nodes(), (node, slurmd) -> receipts.add(slurmd.receipt(/* failed= */ false)));
    ImmutableList<NodeMessage.Receipt> answers = receipts.build();
    if (!answers.isEmpty()) {
      world.send(new NodeMessage.Pong(answers));
    }
  }

  @Override
  public void requestRegistration(ControllerMessage.RequestRegistration message) {
    deliver(
        message.nodes(),
        message.reconfigure()
            ? (node, slurmd) -> fleet.restartSlurmd(node, SlurmdStart.RECONFIGURED)
            : (node, slurmd) -> slurmd.register());
  }

  @Override
  public RunningProcess launchStep(StepLaunch launch, StepListener listener) {
    return jobs.launchStep(launch, listener);
  }

  @Override
  public RunningProcess runOffNode(Invocation invocation, Consumer<ExitStatus> onExit) {
    String jobId = invocation.environment().get("SLURM_JOB_ID");
    String owner = jobId == null ? invocation.words().get(0) : "job " + jobId;
    Scripts.Site site =
        new Scripts.Site(
            owner, fleet.controllerHost(), DeviceAccess.NONE, ProcessHost.NONE, () -> {});
    return scripts.runAsUser(site, invocation, null, onExit)::signalAll;
  }

  /** Whether the machine has booted and is on, whatever its slurmd does. */
  public boolean isUp(String node) {
    return fleet.onMachine(node) != null;
  }

  /** What the machine is now, or else what it will be at its next boot. */
  public Optional<RealMachine> hardware(String node) {
    return fleet.hardware(node);
  }

  /** The rail of each of the machine's GPUs; empty without a usable NIC. */
  public List<String> rails(String node) {
    return fleet
        .hardware(node)
        .map(machine -> Rails.assign(machine.gpus(), machine.nics()))
        .orElse(ImmutableList.of());
  }

  /** A sentence on the GPUs of this node that share a rail, if any do. */
  public Optional<String> explainNode(String node) {
    return Rails.describeSharing(rails(node));
  }

  /** {@code dmem.max} in bytes by region: a step's, or the job's if {@code stepId} is empty. */
  public Map<String, Long> deviceMemoryMax(long jobId, OptionalInt stepId) {
    return jobs.memoryLimits(jobId, stepId);
  }

  /** {@code dmem.min}: a job is guaranteed all that it may hold. */
  public Map<String, Long> deviceMemoryMin(long jobId) {
    return jobs.memoryLimits(jobId, OptionalInt.empty());
  }

  /** The active reservations in a node's ledger, by the run that owns them. */
  public Map<JobRun, Request> reservations(String node) {
    Slurmd slurmd = fleet.onMachine(node);
    return slurmd == null ? ImmutableMap.of() : slurmd.reservations();
  }

  /** Whether no node has anything left of any job. */
  public boolean isIdle() {
    return jobs.isEmpty();
  }

  private void deliver(List<String> nodes, BiConsumer<String, Slurmd> action) {
    List<String> silent = new ArrayList<>();
    for (String node : nodes) {
      Slurmd slurmd = fleet.answering(node);
      if (slurmd == null) {
        silent.add(node);
      } else {
        action.accept(node, slurmd);
      }
    }
    jobs.bounce(silent);
  }
}
