package ctldsim.common.conf;

/** What happens to a job that is preempted. */
public enum PreemptMode {
  OFF,
  CANCEL,
  REQUEUE
}
