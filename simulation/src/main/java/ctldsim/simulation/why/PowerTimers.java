package ctldsim.simulation.why;

import ctldsim.common.conf.ConfKey;
import ctldsim.common.format.Durations;
import ctldsim.common.format.SlurmTime;
import ctldsim.controller.Controller;
import ctldsim.controller.node.Node;
import ctldsim.controller.power.Exclusions;
import ctldsim.controller.power.PowerSettings;
import ctldsim.controller.power.PowerTimer;
import ctldsim.controller.state.Context;
import ctldsim.protocol.node.NodeFlag;
import java.util.List;
import java.util.Optional;

/** What power saving is about to do to a node, and by which timer. */
final class PowerTimers {
  private PowerTimers() {}

  static List<String> of(Controller controller, Node node) {
    Context context = controller.context();
    Optional<PowerTimer> timer =
        controller.powerSettings().timerOf(node).filter(due -> due.seconds() < SlurmTime.INFINITE);
    if (timer.isPresent()) {
      return List.of(running(context, node, timer.get()));
    }
    PowerSettings power = controller.powerSettings();
    if (node.has(NodeFlag.POWERED_DOWN)) {
      boolean wanted = node.has(NodeFlag.POWER_UP) || !node.usage().isIdle();
      return List.of(
          (wanted
                  ? "The next power scan passes "
                      + node.name()
                      + " to ResumeProgram, as fast as "
                      + Phrases.setting(context.conf(), ConfKey.RESUME_RATE, " nodes a minute")
                      + " allows."
                  : "No timer runs. It is passed to ResumeProgram once a job is placed on it.")
              + " It then has ResumeTimeout="
              + power.resumeTimeout(node)
              + " seconds to register.");
    }
    return power.isAutomatic()
            && power.suspendTime(node) < SlurmTime.INFINITE
            && !node.usage().isIdle()
        ? List.of(
            "SuspendTime="
                + power.suspendTime(node)
                + " begins to count when its last job ends."
                + exemption(context, node).map(kept -> " " + kept).orElse(""))
        : List.of();
  }

  private static String running(Context context, Node node, PowerTimer timer) {
    String runsOut =
        timer.key().spelling()
            + "="
            + timer.seconds()
            + (timer.end() > context.now() ? " runs out " : " ran out ")
            + Phrases.moment(timer.end(), context.now());
    String called =
        " was called for " + node.name() + " at " + Durations.clock(node.clocks().powerCall) + ". ";
    return switch (timer.key()) {
      case RESUME_TIMEOUT ->
          "ResumeProgram"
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
              + Durations.clock(node.clocks().lastBusy)
              + ". "
              + runsOut
              + ". "
              + exemption(context, node)
                  .orElse("The next power scan after that passes it to SuspendProgram.");
    };
  }

  private static Optional<String> exemption(Context context, Node node) {
    Exclusions exclusions = new Exclusions(context);
    if (exclusions.keepsByState(node)) {
      return Optional.of(
          Phrases.setting(context.conf(), ConfKey.SUSPEND_EXC_STATES)
              + " keeps it up all the same.");
    }
    return exclusions.keptUp().get(node.index())
        ? Optional.of("SuspendExcNodes or SuspendExcParts keeps it up all the same.")
        : Optional.empty();
  }
}
