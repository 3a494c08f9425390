package ctldsim.common.conf;

import ctldsim.common.error.SourceLocation;

/**
 * A line that Slurm, or the simulator, does not take as it is written.
 *
 * @param subject what each kind says
 */
public record Remark(Kind kind, SourceLocation location, String subject) {
  /** What happens to the line. */
  public enum Kind {
    /** Slurm obeys it and the simulator does not. The subject is a sentence that says so. */
    NOT_MODELLED,
    /** Slurm ignores it, or reads it otherwise, without a word. The subject is a sentence. */
    MISREAD,
    /** slurmctld logs the subject as an error, and starts. */
    LOGGED,
    /** The subject, such as CPUs=12, contradicts the node's sockets, cores and threads. */
    CPUS_RESET,
    /** The subject is a GRES of the node that GresTypes lacks. */
    GRES_DROPPED,
    /** An Include is read from another place than it names. The subject is a sentence. */
    READ_ELSEWHERE,
    /** The subject is a key that only a later Slurm has. */
    TOO_NEW
  }
}
