package ctldsim.commands.show;

import com.google.common.collect.ImmutableList;
import ctldsim.commands.Connection;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.SlurmRequest;
import ctldsim.protocol.job.JobQuery;
import ctldsim.protocol.job.JobView;
import ctldsim.protocol.job.ListJobs;
import ctldsim.protocol.step.ListSteps;
import ctldsim.protocol.step.StepView;

/** Lists jobs for the commands to which an unknown id is no error. */
public final class JobListing {
  private JobListing() {}

  public static ImmutableList<JobView> orNone(Connection controller, JobQuery query) {
    return orNone(controller, new ListJobs(query));
  }

  public static ImmutableList<StepView> stepsOrNone(Connection controller, JobQuery query) {
    return orNone(controller, new ListSteps(query));
  }

  private static <T> ImmutableList<T> orNone(
      Connection controller, SlurmRequest<ImmutableList<T>> request) {
    try {
      return controller.ask(request);
    } catch (SlurmRefusal refusal) {
      if (refusal.error().equals(SlurmError.INVALID_JOB_ID)) {
        return ImmutableList.of();
      }
      throw refusal;
    }
  }
}
