package ctldsim.nodesim.slurmd;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import ctldsim.common.error.Notice;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.kernel.Scheduled;
import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.Input;
import ctldsim.common.process.Invocation;
import ctldsim.common.process.LiveHost;
import ctldsim.common.process.Output;
import ctldsim.common.process.ProgramCall;
import ctldsim.common.process.Programs;
import ctldsim.common.process.RunningGroup;
import ctldsim.common.process.RunningProcess;
import ctldsim.common.process.SharedFiles;
import ctldsim.common.process.User;
import ctldsim.nodesim.script.DeviceAccess;
import ctldsim.nodesim.script.ProcessContext;
import ctldsim.nodesim.script.ProcessGroup;
import ctldsim.nodesim.script.ProcessHost;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Starts scripts and commands: in the interpreter, or really if a live cluster says so. Each
 * construct that cannot be interpreted gets one note.
 */
public final class Scripts {
  private static final ImmutableSet<String> SUBMITTERS =
      ImmutableSet.of("sbatch", "srun", "salloc");

  private final MachineEnvironment world;
  private final Set<String> noted = new HashSet<>();
  private @Nullable LiveHost host;
  private int inputFiles;

  /**
   * Where a user's process runs.
   *
   * @param owner names it in a message, such as "job 3"
   * @param onUnknown hears when it cannot be interpreted further
   */
  public record Site(
      String owner, String hostname, DeviceAccess devices, ProcessHost host, Runnable onUnknown) {}

  public Scripts(MachineEnvironment world) {
    this.world = world;
  }

  public void attach(LiveHost live) {
    host = live;
  }

  /** The files that users' jobs see. */
  SharedFiles userFiles() {
    return host == null ? world.files() : host.files();
  }

  /** Starts a user's command, or else a {@code script} whose arguments are the command's words. */
  public RunningGroup runAsUser(
      Site site, Invocation command, @Nullable String script, Consumer<ExitStatus> onExit) {
    if (host != null && host.executesJobs()) {
      return host.startTask(command, script, onExit);
    }
    ProcessContext context =
        new ProcessContext(
            world.loop(),
            command.files(),
            world.programs(),
            site.owner(),
            site.hostname(),
            command.user(),
            site.devices(),
            site.host(),
            command.runtime(),
            what -> fallBack(site, command, what));
    // An interpreted task does not wait for the input of a live srun.
    String input = command.stdin() instanceof Input.Text whole ? whole.text() : "";
    ProcessGroup.Start start =
        new ProcessGroup.Start(
            command.environment(), input, command.stdout(), command.stderr(), onExit);
    return script == null
        ? ProcessGroup.ofCommand(context, command.words(), start)
        : ProcessGroup.ofScript(context, script, command.words(), start);
  }

  private void fallBack(Site site, Invocation command, String what) {
    site.onUnknown().run();
    if (command.runtime().isEmpty()) {
      String cure =
          host == null
              ? "the step's runtime key says how long it works"
              : "--execute really runs it";
      note(site.owner(), what, "so it runs until its time limit; " + cure);
    }
  }

  /** Whether a real program stands for this key of slurm.conf, in place of its usual effect. */
  public boolean isReal(String key) {
    return host != null && host.hasProgram(key);
  }

  /** Whether there is something to run for this key of slurm.conf. */
  public boolean has(String key) {
    return isReal(key) || world.scripts().containsKey(key);
  }

  /** Runs the real program or the scenario's script for a key that this {@link #has}. */
  @CanIgnoreReturnValue
  public RunningGroup runProgram(ProgramCall call, String hostname, Consumer<ExitStatus> onExit) {
    return host != null && isReal(call.key())
        ? host.startProgram(call, onExit)
        : runAsRoot(call, world.scripts().getOrDefault(call.key(), ""), hostname, onExit);
  }

  /** Hears how a program with a time-out has ended. */
  interface Ending {
    void accept(ExitStatus status, boolean timedOut);
  }

  /**
   * Like {@link #runProgram}, but the program is killed after {@code timeout} seconds. Only a
   * scenario's script writes to {@code stdout}.
   */
  RunningGroup runWithin(
      long timeout, ProgramCall call, String hostname, Output stdout, Ending ending) {
    long deadline = world.loop().now() + timeout;
    List<Scheduled> kill = new ArrayList<>(1);
    Consumer<ExitStatus> onExit =
        status -> {
          kill.forEach(Scheduled::cancel);
          ending.accept(status, status.signal() != 0 && world.loop().now() >= deadline);
        };
    RunningGroup group =
        isReal(call.key())
            ? runProgram(call, hostname, onExit)
            : interpret(
                call, world.scripts().getOrDefault(call.key(), ""), hostname, stdout, onExit);
    if (timeout < SlurmTime.INFINITE) {
      kill.add(world.loop().after(timeout, () -> group.signalAll(ExitStatus.SIGKILL)));
    }
    return group;
  }

  /** Runs a scenario's script, with nobody reading its output. It sees only simulated files. */
  @CanIgnoreReturnValue
  public RunningGroup runAsRoot(
      ProgramCall call, String text, String hostname, Consumer<ExitStatus> onExit) {
    return interpret(call, text, hostname, Output.DISCARD, onExit);
  }

  private RunningGroup interpret(
      ProgramCall call, String text, String hostname, Output stdout, Consumer<ExitStatus> onExit) {
    ProcessContext context =
        new ProcessContext(
            world.loop(),
            world.files(),
            host == null ? world.programs() : new WithoutSubmitters(world.programs()),
            call.key(),
            hostname,
            User.ROOT,
            DeviceAccess.NONE,
            ProcessHost.NONE,
            OptionalLong.of(0),
            what -> note(call.key(), what, "so it ends there and succeeds"));
    return ProcessGroup.ofScript(
        context,
        text,
        ImmutableList.<String>builder().add(call.key()).addAll(call.arguments()).build(),
        new ProcessGroup.Start(environmentOf(call), "", stdout, Output.DISCARD, onExit));
  }

  private Map<String, String> environmentOf(ProgramCall call) {
    Map<String, String> environment = new LinkedHashMap<>(call.environment());
    environment.put("SLURM_CONF", "/etc/slurm/slurm.conf");
    call.inputFiles()
        .forEach(
            (variable, text) -> {
              String path = "/proc/1/fd/" + ++inputFiles;
              world.files().write(path, text);
              environment.put(variable, path);
            });
    return environment;
  }

  /** A job of a live cluster reaches the host, which nothing in a scenario's file may do. */
  private record WithoutSubmitters(Programs all) implements Programs {
    @Override
    public boolean offers(String name) {
      return all.offers(name) && !SUBMITTERS.contains(name);
    }

    @Override
    public RunningProcess start(Invocation invocation, Consumer<ExitStatus> onExit) {
      return all.start(invocation, onExit);
    }
  }

  private void note(String owner, String what, String consequence) {
    if (noted.add(what + consequence)) {
      world
          .notices()
          .accept(
              Notice.note(
                  owner + " comes to " + what + ", which is not interpreted, " + consequence));
    }
  }
}
