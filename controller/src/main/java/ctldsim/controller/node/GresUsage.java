package ctldsim.controller.node;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.primitives.ImmutableLongArray;
import ctldsim.common.gres.Holding;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The GRES in use on one node, by count and by device. A count that was never bound, as 26.05
 * allows, is in the first and not in the second.
 */
public final class GresUsage {
  public static final GresUsage NONE = new GresUsage(ImmutableList.of());

  private record Tally(
      String name, @Nullable String type, long count, ImmutableLongArray byDevice) {}

  private final ImmutableList<Tally> tallies;

  private GresUsage(ImmutableList<Tally> tallies) {
    this.tallies = tallies;
  }

  /** This usage with {@code holdings} added (sign 1) or taken away (sign -1). */
  public GresUsage changed(List<Holding> holdings, int sign) {
    if (holdings.isEmpty()) {
      return this;
    }
    List<Tally> next = new ArrayList<>(tallies);
    for (Holding holding : holdings) {
      int place =
          Iterables.indexOf(
              next,
              tally ->
                  tally.name().equals(holding.name())
                      && Objects.equals(tally.type(), holding.type()));
      Tally old =
          place < 0
              ? new Tally(holding.name(), holding.type(), 0, ImmutableLongArray.of())
              : next.remove(place);
      ImmutableLongArray byDevice =
          holding instanceof Holding.Devices devices
              ? sum(old.byDevice(), devices.amounts(), sign)
              : old.byDevice();
      next.add(new Tally(old.name(), old.type(), old.count() + sign * holding.count(), byDevice));
    }
    return new GresUsage(ImmutableList.copyOf(next));
  }

  /** This usage with what a reservation has, in which no device counts twice. */
  GresUsage withholding(List<Holding> reserved) {
    return changed(reserved.stream().map(this::notYetHeld).toList(), 1);
  }

  private Holding notYetHeld(Holding holding) {
    if (!(holding instanceof Holding.Devices devices)) {
      return holding;
    }
    long[] rest = devices.amounts().toArray();
    Arrays.setAll(rest, device -> Math.max(0, rest[device] - onDevice(holding.name(), device)));
    return new Holding.Devices(holding.name(), holding.type(), ImmutableLongArray.copyOf(rest));
  }

  private static ImmutableLongArray sum(
      ImmutableLongArray old, ImmutableLongArray added, int sign) {
    long[] sum = Arrays.copyOf(old.toArray(), Math.max(old.length(), added.length()));
    for (int device = 0; device < added.length(); device++) {
      sum[device] += sign * added.get(device);
    }
    return ImmutableLongArray.copyOf(sum);
  }

  /** How much is held, bound or not, of one type, or of all if {@code type} is null. */
  public long count(String name, @Nullable String type) {
    long count = 0;
    for (Tally tally : tallies) {
      if (tally.name().equals(name) && (type == null || type.equals(tally.type()))) {
        count += tally.count();
      }
    }
    return count;
  }

  public boolean isInUse() {
    return !tallies.isEmpty() && tallies.stream().anyMatch(tally -> tally.count() > 0);
  }

  public long onDevice(String name, int device) {
    long amount = 0;
    for (int place = 0; place < tallies.size(); place++) {
      Tally tally = tallies.get(place);
      if (tally.name().equals(name) && device < tally.byDevice().length()) {
        amount += tally.byDevice().get(device);
      }
    }
    return amount;
  }

  /** False only if no GRES but {@code name} is in use. */
  public boolean hasOtherThan(String name) {
    for (int place = 0; place < tallies.size(); place++) {
      if (!tallies.get(place).name().equals(name)) {
        return true;
      }
    }
    return false;
  }
}
