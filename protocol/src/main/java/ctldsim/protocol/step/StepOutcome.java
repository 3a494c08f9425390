package ctldsim.protocol.step;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import ctldsim.protocol.SlurmError;
import java.util.Arrays;

/** How a request for a step ends. */
public sealed interface StepOutcome {
  /** The phases that it got through. */
  ImmutableList<AdmissionPhase> completed();

  /** The step has started. */
  record Admitted(Step step) implements StepOutcome {
    @Override
    public ImmutableList<AdmissionPhase> completed() {
      return ImmutableList.copyOf(AdmissionPhase.values());
    }
  }

  /** It was not admitted, and holds nothing. */
  sealed interface Stopped extends StepOutcome {
    AdmissionPhase phase();

    /** What srun prints. */
    SlurmError error();

    /** The cause, for people. */
    String evidence();

    @Override
    default ImmutableList<AdmissionPhase> completed() {
      return Arrays.stream(AdmissionPhase.values())
          .filter(each -> each.compareTo(phase()) < 0)
          .collect(toImmutableList());
    }
  }

  /** It may be tried again. */
  record Deferred(AdmissionPhase phase, String evidence) implements Stopped {
    @Override
    public SlurmError error() {
      return SlurmError.NODES_BUSY;
    }
  }

  /** It can never run in this job. */
  record Refused(AdmissionPhase phase, SlurmError error, String evidence) implements Stopped {}
}
