package ctldsim.controller.plugin;

import ctldsim.common.process.User;
import ctldsim.controller.job.Job;
import ctldsim.controller.state.Context;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.plugin.LuaConstants;

/** The plugin require_timelimit. */
record RequireTimeLimit(Context context) implements SubmitPlugin {
  private static final SlurmError MISSING =
      new SlurmError("Time limit specification required, but not provided");

  @Override
  public void submit(JobDesc desc, User caller) {
    long minutes = desc.number(DescField.TIME_LIMIT);
    if (minutes == LuaConstants.NO_VAL) {
      context.log("Missing time limit for job by uid:" + caller.uid());
      throw new SlurmRefusal(MISSING);
    } else if (minutes == LuaConstants.INFINITE) {
      context.log("Bad time limit for job by uid:" + caller.uid());
      throw new SlurmRefusal(SlurmError.INVALID_TIME_LIMIT);
    }
  }

  @Override
  public void modify(JobDesc desc, Job job, User caller) {
    if (desc.number(DescField.TIME_LIMIT) == LuaConstants.INFINITE) {
      context.log("Bad replacement time limit for JobId=" + job.id());
      throw new SlurmRefusal(SlurmError.INVALID_TIME_LIMIT);
    }
  }
}
