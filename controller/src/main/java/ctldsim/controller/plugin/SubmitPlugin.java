package ctldsim.controller.plugin;

import ctldsim.common.process.User;
import ctldsim.controller.job.Job;

/** One of JobSubmitPlugins. It may change the fields, and refuses with a {@link SlurmRefusal}. */
interface SubmitPlugin {
  void submit(JobDesc desc, User caller);

  /** Sees an update of {@code job}, of which {@code desc} has only what is being changed. */
  default void modify(JobDesc desc, Job job, User caller) {}
}
