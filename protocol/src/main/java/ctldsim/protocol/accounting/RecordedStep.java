package ctldsim.protocol.accounting;

import ctldsim.common.kernel.Clock;
import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.User;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.step.Step;
import ctldsim.protocol.step.StepEnded;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * What accounting knows of one step.
 *
 * @param end {@code Clock.UNSET} while it runs
 * @param deviceMemory the most MiB of device memory that it used, where its nodes enforce a limit
 */
public record RecordedStep(
    Step step,
    JobState state,
    long end,
    ExitStatus exit,
    Optional<User> cancelledBy,
    OptionalLong deviceMemory) {

  public static RecordedStep running(Step step) {
    return new RecordedStep(
        step,
        JobState.RUNNING,
        Clock.UNSET,
        ExitStatus.SUCCESS,
        Optional.empty(),
        OptionalLong.empty());
  }

  public RecordedStep after(StepEnded ended, long time) {
    return new RecordedStep(
        step,
        ended.state(),
        time,
        ended.status(),
        Optional.ofNullable(ended.cancelledBy()),
        deviceMemory);
  }

  /** As it is shown while its job is suspended. */
  public RecordedStep suspended() {
    return state == JobState.RUNNING
        ? new RecordedStep(step, JobState.SUSPENDED, end, exit, cancelledBy, deviceMemory)
        : this;
  }

  public RecordedStep withDeviceMemory(long peak) {
    return new RecordedStep(step, state, end, exit, cancelledBy, OptionalLong.of(peak));
  }
}
