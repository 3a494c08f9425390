package ctldsim.common.conf;

/**
 * What a key, or a word of its value, means to the simulator. There is no plain "no effect": a
 * setting that is passed over in silence has one of the classes that say why it may be.
 */
enum KeyClass {
  /** It does here what it does in Slurm. */
  MODELLED,
  /** It would change what Slurm does. The user is warned, and the run goes on without it. */
  NOT_MODELLED,
  /** Addresses, ports, threads and authentication. A simulated message needs none of them. */
  CONNECTIONS,
  /** Paths, accounts, limits and clock rates of the operating system, of which there is none. */
  HOSTS,
  /** Log files, mail and exported records, which no simulated command reads. */
  RECORDS,
  /** Measuring and capping what processes use. A simulated one uses no CPU time and no RAM. */
  USAGE,
  /** How long the daemons may take over their own work, which takes no time here. */
  SPEED,
  /** It only tunes a feature that is itself reported as not modelled when it is used. */
  DEPENDENT,
  /** It belongs to an older Slurm. */
  OUTDATED
}
