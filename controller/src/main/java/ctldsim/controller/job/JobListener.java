package ctldsim.controller.job;

import ctldsim.protocol.job.JobChanged;

/** A part of the controller that keeps track of jobs. It must not change a status when told. */
public interface JobListener {
  void changed(Job job, JobChanged change);
}
