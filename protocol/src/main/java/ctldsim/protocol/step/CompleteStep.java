package ctldsim.protocol.step;

import ctldsim.common.message.JobRun;
import ctldsim.common.process.ExitStatus;
import ctldsim.protocol.Done;
import ctldsim.protocol.SlurmRequest;

/**
 * A step's last task has ended.
 *
 * @param component see {@link Step#component}
 */
public record CompleteStep(JobRun run, int stepId, int component, ExitStatus status)
    implements SlurmRequest<Done> {
  public static CompleteStep of(Step step, ExitStatus status) {
    return new CompleteStep(step.request().run(), step.id(), step.component(), status);
  }
}
