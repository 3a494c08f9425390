package ctldsim.commands.scontrol;

import ctldsim.commands.CommandFailure;
import ctldsim.commands.Connection;
import ctldsim.common.format.SlurmTime;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.admin.UpdateSteps;
import ctldsim.protocol.job.JobQuery;
import ctldsim.protocol.job.JobRef;
import ctldsim.protocol.step.ListSteps;
import java.util.List;

/** {@code scontrol update StepId=... TimeLimit=...}. */
final class StepOrders {
  private StepOrders() {}

  static void update(ScontrolRun session, List<String> words) {
    JobRef named = null;
    String limit = null;
    for (String word : words) {
      KeyValueWord setting = KeyValueWord.require(word);
      if (setting.sign() == 0 && Keywords.matches("Step[Id]", setting.key())) {
        named = steps(setting);
      } else if (setting.sign() == 0 && Keywords.matches("Ti[meLimit]", setting.key())) {
        limit = setting.value();
      } else {
        throw setting.unsupported();
      }
    }
    if (named == null || limit == null) {
      throw CommandFailure.plain(1, "No changes specified");
    }
    send(session, named, limit);
  }

  /** A word such as batch is read as step 0 (scenario scontrol-updates-a-step). */
  private static JobRef steps(KeyValueWord setting) {
    return JobRef.parseSingle(setting.value().replaceFirst("\\.\\D.*", ".0"))
        .orElseThrow(
            () ->
                CommandFailure.plain(
                    1, "Invalid StepID parameter: " + setting.word() + "\nRequest aborted"));
  }

  private static void send(ScontrolRun session, JobRef steps, String text) {
    int sign = text.startsWith("+") ? 1 : text.startsWith("-") ? -1 : 0;
    long seconds =
        SlurmTime.parseLimit(text.substring(Math.abs(sign)))
            .orElseThrow(() -> CommandFailure.error("Invalid TimeLimit value"));
    session.connect(
        "slurm_update error: ",
        controller ->
            controller.ask(
                new UpdateSteps(
                    steps, sign == 0 ? seconds : changedBy(sign * seconds, controller, steps))));
  }

  private static long changedBy(long change, Connection controller, JobRef steps) {
    long present =
        controller.ask(new ListSteps(JobQuery.of(steps))).stream()
            .findFirst()
            .orElseThrow(() -> new SlurmRefusal(SlurmError.INVALID_JOB_ID))
            .step()
            .request()
            .timeLimit();
    if (present + change < 0) {
      throw CommandFailure.error(
          "TimeLimit decrement larger than current time limit ("
              + -change / 60
              + " > "
              + present / 60
              + ")");
    }
    return present == SlurmTime.INFINITE ? present : Math.min(present + change, SlurmTime.INFINITE);
  }
}
