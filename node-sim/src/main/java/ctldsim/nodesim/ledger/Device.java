package ctldsim.nodesim.ledger;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.CharMatcher;
import org.jspecify.annotations.Nullable;

/**
 * Something on a node that a reservation can take.
 *
 * @param id an opaque token, fit for {@code CUDA_VISIBLE_DEVICES}
 * @param units how many can be taken of it: 1 for a whole GPU, 8 for eight shards
 * @param partOf the id of the physical GPU, if this is a MIG instance, its shards or its MPS
 */
public record Device(String id, long units, @Nullable String partOf) {
  private static final CharMatcher TOKEN =
      CharMatcher.inRange('a', 'z')
          .or(CharMatcher.inRange('A', 'Z'))
          .or(CharMatcher.inRange('0', '9'))
          .or(CharMatcher.anyOf("-_."));

  /** Refuses a path, a URI or a list as an id, with an {@link IllegalArgumentException}. */
  public Device {
    checkId(id);
    checkArgument(units > 0, "device %s has no units", id);
  }

  /** A device that one owner takes whole. */
  public static Device whole(String id) {
    return new Device(id, 1, null);
  }

  /** A part of the device {@code physical}, in one conflict domain with it. */
  public static Device partition(String id, long units, String physical) {
    return new Device(id, units, physical);
  }

  static void checkId(String id) {
    checkArgument(
        !id.isEmpty() && id.charAt(0) != '.' && TOKEN.matchesAllOf(id),
        "a device id is one token of letters, digits and -_. but got \"%s\"",
        id);
  }
}
