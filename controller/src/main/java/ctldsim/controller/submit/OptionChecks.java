package ctldsim.controller.submit;

import ctldsim.common.conf.ConfWord;
import ctldsim.common.conf.PreemptMode;
import ctldsim.common.conf.SlurmConf;
import ctldsim.controller.lifecycle.ExpeditedRequeue;
import ctldsim.protocol.AdminErrors;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.TresBind;

/** Refuses options that only the controller checks. These refusals use up no job id. */
final class OptionChecks {
  private static final SlurmError NEEDS_PREEMPTION =
      new SlurmError("Preemption is required but is disabled on this system");

  private OptionChecks() {}

  static void check(JobRequest request, SlurmConf conf) {
    if (!TresBind.isValidIn(request.submission())) {
      throw new SlurmRefusal(TresBind.INVALID);
    }
    if (ExpeditedRequeue.isAskedBy(request) && !conf.has(ConfWord.ENABLE_EXPEDITED_REQUEUE)) {
      throw new SlurmRefusal(AdminErrors.NOT_SUPPORTED);
    }
    JobRequest.WarningSignal warning = request.warning();
    if (warning != null
        && warning.yieldsToReservations()
        && conf.preemptMode() == PreemptMode.OFF) {
      throw new SlurmRefusal(NEEDS_PREEMPTION);
    }
  }
}
