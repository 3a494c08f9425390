package ctldsim.nodesim.slurmd;

import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.ImmutableIntArray;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.gres.Holding;
import ctldsim.common.message.ControllerMessage;
import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.Invocation;
import ctldsim.common.process.Output;
import ctldsim.common.process.RunningGroup;
import ctldsim.common.process.Signals;
import ctldsim.common.step.DeviceMemoryUsed;
import ctldsim.common.step.StepLaunch;
import ctldsim.common.step.StepSignals;
import ctldsim.common.step.TaskListener;
import ctldsim.nodesim.device.DeviceEnvironment;
import ctldsim.nodesim.device.DeviceMemoryLimit;
import ctldsim.nodesim.device.GpuBinder;
import ctldsim.nodesim.device.NodeDevices;
import ctldsim.nodesim.device.TaskDevices;
import ctldsim.nodesim.event.StepKilled;
import ctldsim.nodesim.event.TasksStarted;
import ctldsim.nodesim.script.DeviceAccess;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The tasks of one step, on all of its nodes. */
final class RunningStep {
  private static final String TIME_LIMIT = "TO TIME LIMIT";

  private final RunningJob job;
  private final StepLaunch launch;
  private final @Nullable String script;
  private final TaskListener listener;
  private final Set<Task> tasks = new LinkedHashSet<>();
  private final Map<JobShare, DeviceMemoryLimit> memory = new LinkedHashMap<>();
  private long peakMebibytes = -1;
  private boolean announced;
  private boolean killed;

  private static final class Task {
    final JobShare share;
    final StepOnNode host;
    final int rank;
    final Output stderr;
    final RunningGroup processes;

    Task(StepOnNode host, int rank, Output stderr, Function<Task, RunningGroup> starter) {
      this.share = host.share;
      this.host = host;
      this.rank = rank;
      this.stderr = stderr;
      this.processes = starter.apply(this);
    }
  }

  /** With a {@code script} it is the batch step, and the launch's words are its arguments. */
  RunningStep(RunningJob job, StepLaunch launch, @Nullable String script, TaskListener listener) {
    this.job = job;
    this.launch = launch;
    this.script = script;
    this.listener = listener;
  }

  /** Empty for the batch step. */
  OptionalInt id() {
    return script == null ? OptionalInt.of(launch.stepId()) : OptionalInt.empty();
  }

  /** What follows the dot in its id. */
  String suffix() {
    return script == null ? Integer.toString(launch.stepId()) : "batch";
  }

  /** How slurmstepd's messages in capitals name it. */
  String title() {
    return script == null ? "STEP " + job.run.jobId() + "." + suffix() : "JOB " + job.run.jobId();
  }

  /** The variable has OOMKillStep as its default, and {@code --oom-kill-step} sets it. */
  boolean diesOfAnyOomKill() {
    return "1".equals(launch.environment().get("SLURM_OOM_KILL_STEP"));
  }

  /** Starts the tasks of the launch's share number {@code nodeId}. */
  void startOn(JobShare share, int nodeId) {
    StepLaunch.Share part = launch.shares().get(nodeId);
    NodeDevices devices = share.startup.devices;
    List<Holding> gres = drawnFrom(share, part.gres());
    DeviceMemoryLimit limit = new DeviceMemoryLimit(devices, gres, share.memory());
    ImmutableIntArray cores =
        share.startup.site.pinsTasks ? share.share.cores() : ImmutableIntArray.of();
    GpuBinder binder =
        new GpuBinder(devices, launch.gpuBinding(), gres, cores, part.tasks().length());
    if (script == null && tasks.isEmpty()) {
      job.steps.add(this);
    }
    share.slurmd.record(new TasksStarted(part.node(), job.run, id(), launch.user()));
    memory.put(share, limit);
    if (limit.isEnforced()) {
      recordPeak();
    }
    StepOnNode host = null;
    for (int local = 0; local < part.tasks().length(); local++) {
      int rank = part.tasks().get(local);
      Output stdout = listener.stdout(rank, part.node());
      Output stderr = listener.stderr(rank, part.node());
      host = host == null ? new StepOnNode(this, share, part, stderr) : host;
      List<Integer> gpus =
          binder.gpusOf(local, complaint -> stderr.line(stamped("error: " + complaint)));
      Map<String, String> environment =
          Environments.ofTask(launch, nodeId, local, share.startup.topologyAddress());
      new DeviceEnvironment(devices, environment)
          .describe(
              script == null ? DeviceEnvironment.Scope.TASK : DeviceEnvironment.Scope.BATCH,
              gres,
              gpus,
              limit);
      Invocation command =
          new Invocation(
              launch.words(),
              launch.user(),
              ImmutableMap.copyOf(environment),
              job.scripts.userFiles(),
              listener.stdin(rank, part.node()),
              stdout,
              stderr,
              launch.runtime());
      spawn(host, rank, command, new TaskDevices(devices, gres, gpus, limit, this::recordPeak));
    }
  }

  /** A step uses its job's booking in the ledger, so it gets no GPU that the job was refused. */
  private static List<Holding> drawnFrom(JobShare share, List<Holding> wanted) {
    NodeDevices devices = share.startup.devices;
    List<Integer> held = devices.gpusBehind(share.share.gres());
    return wanted.stream()
        .filter(holding -> held.containsAll(devices.gpusBehind(List.of(holding))))
        .toList();
  }

  private void spawn(StepOnNode host, int rank, Invocation command, DeviceAccess devices) {
    JobShare share = host.share;
    Scripts.Site site =
        new Scripts.Site(
            "job " + job.run.jobId(),
            share.startup.hostname,
            devices,
            host,
            job::fallBackOnRuntime);
    Function<Task, RunningGroup> starter =
        task ->
            job.scripts.runAsUser(
                site, command, script, status -> share.slurmd.whenAwake(() -> ended(task, status)));
    share.processStarted();
    tasks.add(new Task(host, rank, command.stderr(), starter));
  }

  void terminate(ControllerMessage.Terminate.Cause cause, int signal) {
    String reason =
        switch (cause) {
          case TIME_LIMIT -> TIME_LIMIT;
          case PREEMPTED -> "TO PREEMPTION";
          case REQUEUED -> "TO JOB REQUEUE";
          case NODE_FAILURE -> "TO NODE FAILURE, SEE SLURMCTLD LOG FOR DETAILS";
          case FINISHED, CANCELLED, ORPHANED, SHRUNK -> bySignal(signal);
        };
    List<Task> doomed = tasksOn(JobShare::isTerminating);
    if (cause != ControllerMessage.Terminate.Cause.SHRUNK) {
      announce(doomed, reason, /* kills= */ true);
    }
    doomed.forEach(task -> task.processes.signalAll(signal));
  }

  /** Slurm's pseudo-signals, such as that of a time limit, reach tasks as SIGTERM and a message. */
  void signal(int sent, Predicate<JobShare> reached, boolean children) {
    List<Task> targets = tasksOn(reached);
    int signal = sent;
    if (sent == StepSignals.TIME_LIMIT || sent == StepSignals.TASK_FAILURE) {
      signal = ExitStatus.SIGTERM;
      announce(
          targets,
          sent == StepSignals.TIME_LIMIT ? TIME_LIMIT : "TO TASK FAILURE",
          /* kills= */ false);
    } else if (signal == ExitStatus.SIGTERM || signal == ExitStatus.SIGKILL) {
      announce(targets, bySignal(signal), signal == ExitStatus.SIGKILL);
    }
    for (Task task : targets) {
      if (children) {
        task.processes.signalAll(signal);
      } else {
        task.processes.signal(signal);
      }
    }
  }

  /** Kills as the kernel does, with no word from Slurm. */
  void killSilently(Predicate<JobShare> chosen) {
    tasksOn(chosen).forEach(task -> task.processes.signalAll(ExitStatus.SIGKILL));
  }

  /** srun cannot tell a node whose tasks will not die from one that is lost. */
  void hangsOn(JobShare share) {
    listener.nodeLost(share.slurmd.node);
  }

  void fallBackOnRuntime() {
    tasks.forEach(task -> task.processes.fallBackOnRuntime());
  }

  void lose(JobShare share) {
    List<Task> lost = tasksOn(share::equals);
    lost.forEach(this::forget);
    lost.forEach(task -> task.processes.signalAll(ExitStatus.SIGKILL));
    if (!lost.isEmpty()) {
      listener.nodeLost(share.slurmd.node);
    }
  }

  /** {@code dmem.max} by region; of regions with one name, the first node's. */
  Map<String, Long> memoryLimits() {
    Map<String, Long> limits = new LinkedHashMap<>();
    memory.values().forEach(limit -> limit.bytesByRegion().forEach(limits::putIfAbsent));
    return limits;
  }

  private static String bySignal(int signal) {
    return "to SIGNAL " + Signals.deathMessage(signal).orElseThrow();
  }

  private void announce(List<Task> targets, String reason, boolean kills) {
    if (targets.isEmpty()) {
      return;
    }
    boolean first = !announced;
    announced = true;
    if (kills && !killed) {
      killed = true;
      listener.killed();
    }
    if (first) {
      Slurmd slurmd = targets.get(0).share.slurmd;

      String message =
          "error: *** "
              + title()
              + " ON "
              + slurmd.node
              + " CANCELLED AT "
              + now()
              + " DUE "
              + reason
              + " ***";
      targets.get(0).stderr.line(stamped(message));
      slurmd.record(new StepKilled(slurmd.node, job.run, id(), message));
    }
  }

  /** Writes as slurmstepd does, to the standard error of the first task. */
  void printError(String text) {
    tasks.stream().findFirst().ifPresent(task -> task.stderr.line(stamped("error: " + text)));
  }

  String stamped(String message) {
    return "[" + now() + ".000] " + message;
  }

  private String now() {
    return SlurmTime.moment(job.world.loop().now());
  }

  private List<Task> tasksOn(Predicate<JobShare> chosen) {
    return tasks.stream().filter(task -> chosen.test(task.share)).toList();
  }

  private void ended(Task task, ExitStatus status) {
    if (tasks.contains(task)) {
      forget(task);
      listener.taskEnded(task.rank, task.share.slurmd.node, task.host.taskEnded(status));
      task.share.processEnded();
    }
  }

  private void forget(Task task) {
    tasks.remove(task);
    if (tasks.isEmpty()) {
      memory.values().forEach(DeviceMemoryLimit::release);
      job.steps.remove(this);
    }
  }

  private void recordPeak() {
    long held = memory.values().stream().mapToLong(DeviceMemoryLimit::heldMebibytes).sum();
    if (held > peakMebibytes && memory.values().stream().anyMatch(DeviceMemoryLimit::isEnforced)) {
      peakMebibytes = held;
      job.shares.get(0).slurmd.record(new DeviceMemoryUsed(job.run, id(), held));
    }
  }
}
