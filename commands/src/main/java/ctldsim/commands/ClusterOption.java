package ctldsim.commands;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.error.NotModelledException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** {@code -M}, which may name only the simulated cluster. */
public final class ClusterOption {
  public static final String FORM = "M|cluster|clusters=NAMES";
  public static final String HELP = "The cluster's own name, or all";

  private ClusterOption() {}

  /** The cluster's name if {@code list} is given, and empty if it is null. */
  @CanIgnoreReturnValue
  public static Optional<String> resolve(CommandRun run, @Nullable String list) {
    if (list == null) {
      return Optional.empty();
    }
    String own = run.cluster().config().slurm().text(ConfKey.CLUSTER_NAME).orElseThrow();
    for (String name : Splitter.on(',').omitEmptyStrings().split(list)) {
      if (!Ascii.equalsIgnoreCase(name, own) && !Ascii.equalsIgnoreCase(name, "all")) {
        throw new NotModelledException("a second cluster (" + name + ")");
      }
    }
    return Optional.of(own);
  }

  /**
   * Checks {@code list}, and heads a listing with the cluster's name if it has a {@code header}.
   */
  public static void announce(CommandRun run, @Nullable String list, boolean header) {
    resolve(run, list)
        .filter(name -> header)
        .ifPresent(name -> run.stdout().line("CLUSTER: " + name));
  }
}
