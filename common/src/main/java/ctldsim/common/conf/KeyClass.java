package ctldsim.common.conf;

/** What a key, or a word of its value, means to the simulator. */
enum KeyClass {
  /** It does here what it does in Slurm. */
  MODELLED,
  /** It concerns what a simulation lacks, such as ports, log files or authentication. */
  NO_EFFECT,
  /** It would change what Slurm does. The user is warned, and the run goes on without it. */
  NOT_MODELLED,
  /** It belongs to an older Slurm. */
  OUTDATED
}
