package ctldsim.common.conf;

import com.google.common.base.Ascii;
import java.util.Optional;

/**
 * How a node or a partition binds tasks by default. It is stored and shown, and decides nothing.
 */
public enum CpuBind {
  /** No default is set. */
  OFF,
  NONE,
  THREADS,
  CORES,
  SOCKETS,
  LDOMS;

  /** Reads a value such as {@code core} or {@code cores}, in any letter case. */
  public static Optional<CpuBind> parse(String word) {
    return switch (Ascii.toLowerCase(word)) {
      case "off" -> Optional.of(OFF);
      case "no", "none" -> Optional.of(NONE);
      case "thread", "threads" -> Optional.of(THREADS);
      case "core", "cores" -> Optional.of(CORES);
      case "socket", "sockets" -> Optional.of(SOCKETS);
      case "ldom", "ldoms" -> Optional.of(LDOMS);
      default -> Optional.empty();
    };
  }

  /** A bad value in slurm.conf does not stop slurmctld, and sets no default. */
  static CpuBind of(Setting setting) {
    return parse(setting.value()).orElse(OFF);
  }
}
