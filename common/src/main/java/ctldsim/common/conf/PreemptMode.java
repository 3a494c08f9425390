package ctldsim.common.conf;

/** What happens to a job that is preempted. */
public enum PreemptMode {
  OFF,
  CANCEL,
  REQUEUE,
  /** Gang scheduling suspends it while the preemptor has its CPUs. */
  SUSPEND
}
