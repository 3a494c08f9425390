package ctldsim.protocol.job;

/**
 * The options of a job or step that Slurm keeps and shows, and of which few decide anything here.
 */
public enum StoredOption {
  ADMIN_COMMENT,
  CONTAINER,
  CONTAINER_ID,
  CONTAINER_TYPE,
  /** As {@code Low-High:OnDemand}, or one frequency, or one governor. */
  CPU_FREQ,
  /** In seconds. */
  DELAY_BOOT,
  /** Present for {@code --gres-flags=disable-binding}. */
  DISABLE_BINDING,
  /** Present for {@code --requeue=expedite}. */
  EXPEDITED_REQUEUE,
  EXTRA,
  /** The events between commas, as scontrol names them. */
  MAIL_TYPE,
  MAIL_USER,
  MCS_LABEL,
  NETWORK,
  /** Yes or No. */
  ONE_TASK_PER_SHARING,
  /** 1 or 0. */
  OOM_KILL_STEP,
  /** The kinds of data between commas, as squeue names them. */
  PROFILE,
  /** As it was typed. A cluster without a database shows it, though it has no QOS. */
  QOS,
  /** 1 or 0. */
  REBOOT,
  /** What an administrator has added to its priority. */
  SITE_FACTOR,
  /** The pattern, as it was typed. */
  STDIN,

  TASKS_PER_GPU,
  WCKEY
}
