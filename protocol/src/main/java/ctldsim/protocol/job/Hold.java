package ctldsim.protocol.job;

/** Whether a job is held, which gives it priority 0, and who may release it. */
public enum Hold {
  NONE,
  /** Its owner may release it. */
  USER,
  /** Only an administrator may release it. */
  ADMIN
}
