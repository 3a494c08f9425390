package ctldsim.protocol.node;

import org.jspecify.annotations.Nullable;

/**
 * What a node becomes after the reboot that was asked for.
 *
 * @param order RESUME or DOWN, as {@code nextstate=} gave it
 * @param undrains whether ASAP drained the node, which was not drained before
 */
public record NextState(@Nullable NodeOrder order, boolean undrains) {
  public static final NextState NONE = new NextState(null, /* undrains= */ false);

  /** Whether any drain ends with the reboot. */
  public boolean isSet() {
    return order != null || undrains;
  }

  /**
   * Whether any drain ends when the reboot is called off. Without {@code nextstate=} that is even
   * one which came before the request (scenario cancel-reboot).
   */
  public boolean undrainsIfCancelled() {
    return order == null || undrains;
  }

  /** As {@code NextState=} shows one that is set. */
  public String text() {
    return order == null ? "UNDRAIN" : order.name();
  }
}
