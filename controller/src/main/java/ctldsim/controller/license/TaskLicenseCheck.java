package ctldsim.controller.license;

import com.google.common.base.Splitter;
import ctldsim.common.conf.SlurmConf;
import ctldsim.protocol.accounting.TresNames;
import ctldsim.protocol.job.Submission;

/**
 * The licenses of {@code --tres-per-task} must be TRES (scenario licenses-of-tasks-are-checked).
 */
public final class TaskLicenseCheck {
  private TaskLicenseCheck() {}

  /** Whether AccountingStorageTRES has each license that a job or a step asks for by the task. */
  public static boolean passes(Submission submission, SlurmConf conf) {
    String line = submission.tres().get("TresPerTask");
    return line == null
        || Splitter.on(',')
            .splitToStream(line)
            .filter(item -> item.startsWith(TresNames.LICENSE))
            .allMatch(
                item -> TresNames.trackedBy(conf).contains(item.replaceFirst("[:=]\\d+$", "")));
  }
}
