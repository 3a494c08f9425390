package ctldsim.protocol.node;

import com.google.common.collect.ImmutableList;
import ctldsim.protocol.SlurmRequest;
import org.jspecify.annotations.Nullable;

/**
 * Asks for nodes. A name that is unknown, or that the caller may not see, is left out.
 *
 * @param names answered in this order; null for every node, in node order
 * @param withFuture also FUTURE nodes
 * @param withHidden also nodes whose partitions are all hidden from the caller
 */
public record ListNodes(
    @Nullable ImmutableList<String> names, boolean withFuture, boolean withHidden)
    implements SlurmRequest<ImmutableList<NodeView>> {

  /** Every node, FUTURE and hidden ones too. */
  public static ListNodes all() {
    return new ListNodes(null, /* withFuture= */ true, /* withHidden= */ true);
  }

  /** These nodes, FUTURE and hidden ones too. It costs no look at any other. */
  public static ListNodes named(Iterable<String> names) {
    return new ListNodes(
        ImmutableList.copyOf(names), /* withFuture= */ true, /* withHidden= */ true);
  }
}
