package ctldsim.common.conf;

import ctldsim.common.error.Notice;
import ctldsim.common.error.SourceLocation;
import java.util.List;
import java.util.Optional;

/**
 * A line that Slurm, or the simulator, does not take as it is written.
 *
 * @param subject what each kind says
 * @param cure what to change, for the kinds that have one; else empty
 */
public record Remark(Kind kind, SourceLocation location, String subject, String cure) {
  /** A note for each file that is included from another place than its line names. */
  public static List<Notice> includeNotes(List<Remark> remarks) {
    return remarks.stream()
        .filter(remark -> remark.kind == Kind.READ_ELSEWHERE)
        .map(remark -> new Notice(Notice.Level.NOTE, remark.location, remark.subject))
        .toList();
  }

  /** The same as one note. */
  public static Optional<Notice> foldIncludes(List<Remark> remarks) {
    List<Notice> notes = includeNotes(remarks);
    String others = notes.size() > 1 ? ", and likewise " + (notes.size() - 1) + " more" : "";
    return notes.stream()
        .findFirst()
        .map(first -> new Notice(first.level(), first.location(), first.text() + others));
  }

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
    /** Slurm does not start with it, or a part of it fails. The subject is a sentence. */
    FAULT,
    /** The subject is a sentence about a plugin that Slurm does not come with. */
    UNKNOWN_PLUGIN,
    /** The subject is a key that only a later Slurm has. */
    TOO_NEW
  }
}
