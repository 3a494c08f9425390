package ctldsim.common.step;

import ctldsim.common.journal.Event;
import ctldsim.common.message.JobRun;
import java.util.OptionalInt;

/**
 * The most device memory that a step has held, on all its nodes together. It comes with 0 when a
 * step with a limit starts, and again whenever the peak rises.
 *
 * @param stepId empty for the batch script
 */
public record DeviceMemoryUsed(JobRun run, OptionalInt stepId, long peakMebibytes)
    implements Event {
  @Override
  public String describe() {
    String step = stepId.isEmpty() ? "batch" : Integer.toString(stepId.getAsInt());
    return "step " + run.jobId() + "." + step + " holds " + peakMebibytes + " MiB of device memory";
  }

  @Override
  public boolean concernsJob(long jobId) {
    return run.jobId() == jobId;
  }
}
