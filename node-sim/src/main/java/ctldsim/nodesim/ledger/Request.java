package ctldsim.nodesim.ledger;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import java.util.Map;

/**
 * What one owner wants of a node. It also takes one slot.
 *
 * @param memory in MiB, as is {@code scratch}
 * @param devices how many units it wants of each device, by id
 */
public record Request(
    String architecture, int cpus, long memory, long scratch, Map<String, Long> devices) {
  /** Refuses a negative amount or a malformed id with an {@link IllegalArgumentException}. */
  public Request {
    requireNonNull(architecture, "architecture");
    checkArgument(cpus >= 0 && memory >= 0 && scratch >= 0, "an amount is negative");
    devices = ImmutableMap.copyOf(devices);
    if (!devices.isEmpty()) {
      devices.forEach(Request::checkWant);
    }
  }

  private static void checkWant(String id, long units) {
    Device.checkId(id);
    checkArgument(units > 0, "no units of %s are requested", id);
  }

  /** Reads what {@link #toJson} wrote, or throws an {@link IllegalArgumentException}. */
  public static Request fromJson(String json) {
    return Json.read(json, Request.class);
  }

  public String toJson() {
    return Json.write(this);
  }
}
