package ctldsim.simulation.why;

import ctldsim.common.conf.ConfKey;
import ctldsim.common.format.SlurmTime;
import ctldsim.protocol.explain.NodeExplanation;
import ctldsim.protocol.explain.NodePower;
import ctldsim.protocol.explain.NodePower.RunningTimer;
import ctldsim.protocol.node.NodeFlag;
import ctldsim.protocol.node.NodeView;
import java.util.Optional;

/** What power saving is about to do to a node, and by which timer. */
final class PowerTimers {
  private final WhySources sources;
  private final NodeView node;
  private final NodePower power;

  PowerTimers(WhySources sources, NodeExplanation node) {
    this.sources = sources;
    this.node = node.view();
    this.power = node.power();
  }

  Optional<String> sentence() {
    RunningTimer timer = power.timer();
    if (timer != null && timer.seconds() < SlurmTime.INFINITE) {
      return Optional.of(running(timer));
    }
    if (node.status().has(NodeFlag.POWERED_DOWN)) {
      return Optional.of(poweredDown());
    }
    return sources.conf().savesPower()
            && node.suspendTime() < SlurmTime.INFINITE
            && !node.jobs().isEmpty()
        ? Optional.of(
            "SuspendTime="
                + node.suspendTime()
                + " begins to count when its last job ends."
                + exemption().map(kept -> " " + kept).orElse(""))
        : Optional.empty();
  }

  private String poweredDown() {
    boolean wanted = node.status().has(NodeFlag.POWER_UP) || !node.jobs().isEmpty();
    return (wanted
            ? "The next power scan passes "
                + node.name()
                + " to ResumeProgram, as fast as "
                + sources.setting(ConfKey.RESUME_RATE, " nodes a minute")
                + " allows."
            : "No timer runs. It is passed to ResumeProgram once a job is placed on it.")
        + " It then has ResumeTimeout="
        + power.resumeTimeout()
        + " seconds to register.";
  }

  private String running(RunningTimer timer) {
    String runsOut =
        timer.key().spelling()
            + "="
            + timer.seconds()
            + (timer.end() > sources.clock().now() ? " runs out " : " ran out ")
            + sources.moment(timer.end());
    String start = sources.time(timer.start());
    String called = " was called for " + node.name() + " at " + start + ". ";
    return switch (timer.key()) {
      case RESUME_TIMEOUT ->
          (node.status().has(NodeFlag.REBOOT_ISSUED) ? "RebootProgram" : "ResumeProgram")
              + called
              + runsOut
              + ". Unless it has registered, the next power scan then sets it DOWN.";
      case SUSPEND_TIMEOUT ->
          "SuspendProgram"
              + called
              + runsOut
              + ". From the next power scan after that it counts as off.";
      default ->
          "It has had no job since "
              + start
              + ". "
              + runsOut
              + ". "
              + exemption().orElse("The next power scan after that passes it to SuspendProgram.");
    };
  }

  private Optional<String> exemption() {
    return switch (power.exemption()) {
      case NONE -> Optional.empty();
      case BY_STATE ->
          Optional.of(sources.setting(ConfKey.SUSPEND_EXC_STATES) + " keeps it up all the same.");
      case BY_LIST -> Optional.of("SuspendExcNodes or SuspendExcParts keeps it up all the same.");
    };
  }
}
