package ctldsim.controller.slurmdbd;

import ctldsim.common.kernel.Clock;
import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.User;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.step.Step;
import ctldsim.protocol.step.StepEnded;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** What accounting knows of one step. */
public final class StepRecord {
  private final Step step;
  private @Nullable StepEnded ending;
  private long end = Clock.UNSET;
  private OptionalLong deviceMemory = OptionalLong.empty();

  StepRecord(Step step) {
    this.step = step;
  }

  public Step step() {
    return step;
  }

  /** {@code Clock.UNSET} while it runs. */
  public long end() {
    return end;
  }

  public JobState state() {
    return ending == null ? JobState.RUNNING : ending.state();
  }

  public ExitStatus exit() {
    return ending == null ? ExitStatus.SUCCESS : ending.status();
  }

  public Optional<User> cancelledBy() {
    return Optional.ofNullable(ending).map(StepEnded::cancelledBy);
  }

  /** The most MiB of device memory that it used, where its nodes enforce a limit. */
  public OptionalLong deviceMemory() {
    return deviceMemory;
  }

  void end(StepEnded event, long time) {
    ending = event;
    end = time;
  }

  void useDeviceMemory(long peak) {
    deviceMemory = OptionalLong.of(peak);
  }
}
