package ctldsim.nodesim.slurmd;

import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import ctldsim.common.error.Notice;
import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.Output;
import ctldsim.common.process.User;
import ctldsim.nodesim.script.DeviceAccess;
import ctldsim.nodesim.script.ProcessContext;
import ctldsim.nodesim.script.ProcessGroup;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Consumer;

/** Starts scripts and commands. Each construct that cannot be interpreted gets one note. */
public final class Scripts {
  private final MachineEnvironment world;
  private final Set<String> noted = new HashSet<>();

  public Scripts(MachineEnvironment world) {
    this.world = world;
  }

  /**
   * The context for a user's script. {@code onUnknown} hears when it cannot be interpreted further.
   */
  public ProcessContext ofUser(
      String owner,
      String hostname,
      User user,
      DeviceAccess devices,
      OptionalLong runtime,
      Runnable onUnknown) {
    Consumer<String> fallBack =
        what -> {
          onUnknown.run();
          if (runtime.isEmpty()) {
            note(
                owner,
                what,
                "so it runs until its time limit; the step's runtime key says how long it works");
          }
        };
    return new ProcessContext(
        world.loop(),
        world.files(),
        world.programs(),
        owner,
        hostname,
        user,
        devices,
        runtime,
        fallBack);
  }

  /** Whether the scenario gives a script for this key of slurm.conf. */
  boolean has(String key) {
    return world.scripts().containsKey(key);
  }

  /** Runs a script, known as {@code key}, as root and with nobody reading its output. */
  @CanIgnoreReturnValue
  public ProcessGroup runAsRoot(
      String key,
      String text,
      String hostname,
      List<String> arguments,
      Map<String, String> environment,
      Consumer<ExitStatus> onExit) {
    ProcessContext setting =
        new ProcessContext(
            world.loop(),
            world.files(),
            world.programs(),
            key,
            hostname,
            User.ROOT,
            DeviceAccess.NONE,
            OptionalLong.of(0),
            what -> note(key, what, "so it ends there and succeeds"));
    return ProcessGroup.ofScript(
        setting,
        text,
        ImmutableList.<String>builder().add(key).addAll(arguments).build(),
        new ProcessGroup.Start(environment, Output.DISCARD, Output.DISCARD, onExit));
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
