package ctldsim.runner.check;

import com.google.common.base.Ascii;
import ctldsim.common.error.SourceLocation;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Something that will go wrong, or that the user should know.
 *
 * @param id names the kind of finding; scripts depend on it
 * @param message the cause and its consequence
 * @param proofs stories that may show it, the best first
 */
public record Finding(
    String id,
    Severity severity,
    SourceLocation location,
    String message,
    String fix,
    Supplier<Stream<Proof>> proofs) {
  /** How much a finding matters. */
  public enum Severity {
    /** Slurm does not start, or nodes cannot be used. */
    ERROR,
    /** Jobs fail or wait for no good reason, or a setting does not do what it says. */
    WARNING,
    NOTE;

    public String word() {
      return Ascii.toLowerCase(name());
    }
  }

  Finding(String id, Severity severity, SourceLocation location, String message, String fix) {
    this(id, severity, location, message, fix, Stream::empty);
  }

  /** The cure of a setting, which is worded to follow "hint:", as a sentence. */
  static String asFix(String cure) {
    return Ascii.toUpperCase(cure.charAt(0)) + cure.substring(1);
  }
}
