package ctldsim.nodesim.machine;

import com.google.common.base.Strings;
import ctldsim.common.error.InputException;
import ctldsim.common.error.NotModelledException;
import ctldsim.common.error.SourceLocation;
import java.util.Iterator;
import java.util.List;

/**
 * How a machine that adds itself to the cluster starts its slurmd.
 *
 * @param argument the text of {@code --conf}, or the feature after {@code -F}; may be empty
 */
public record SlurmdOptions(Mode mode, String argument, SourceLocation location) {
  private static final String CONF = "--conf";

  /** The two kinds of dynamic node. */
  public enum Mode {
    /** {@code -Z}: the machine brings a node of its own name. */
    OWN_NODE,
    /** {@code -F}: it takes a FUTURE node. */
    FUTURE_NODE
  }

  /**
   * Reads slurmd's command line, and refuses a bad one with an {@link InputException}. That of a
   * node which slurm.conf declares is not modelled.
   */
  public static SlurmdOptions parse(List<String> words, SourceLocation location) {
    boolean own = false;
    String feature = null;
    String conf = null;
    for (Iterator<String> rest = words.iterator(); rest.hasNext(); ) {
      String word = rest.next();
      if (word.equals("-Z")) {
        own = true;
      } else if (word.startsWith("-F")) {
        feature = word.substring("-F".length());
      } else if (word.startsWith(CONF + "=")) {
        conf = word.substring(CONF.length() + 1);
      } else if (word.equals(CONF) && rest.hasNext()) {
        conf = rest.next();
      } else {
        throw refusal(location, "slurmd cannot be given " + word + " here");
      }
    }
    if (!own && feature == null && conf != null) {
      throw new NotModelledException(
          location, "slurmd --conf without -Z", "set the node's Topology= with scontrol update");
    }
    if (own == (feature != null)) {
      throw refusal(location, "slurmd needs either -Z or -F");
    }
    if (feature != null && conf != null) {
      throw refusal(location, "--conf goes only with -Z");
    }
    return feature != null
        ? new SlurmdOptions(Mode.FUTURE_NODE, feature, location)
        : new SlurmdOptions(Mode.OWN_NODE, Strings.nullToEmpty(conf), location);
  }

  private static InputException refusal(SourceLocation location, String problem) {
    return new InputException(
        location, problem, "write -Z, -Z --conf 'Feature=gpu Weight=5', -F or -FFEATURE");
  }
}
