package ctldsim.common.conf;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Lists;
import com.google.common.primitives.Doubles;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How cgroup.conf limits the memory of a job or a step. A simulated machine has no swap.
 *
 * @param allowedPercent AllowedRAMSpace, of what was allocated
 * @param maxPercent MaxRAMPercent, of the node's RealMemory
 * @param least MinRAMSpace, in MiB
 */
public record RamSpace(double allowedPercent, double maxPercent, long least) {
  private static final long DEFAULT_LEAST = 30;

  /** Null unless ConstrainRAMSpace or ConstrainSwapSpace is on. The latter alone allows 100%. */
  static @Nullable RamSpace of(List<Setting> written) {
    boolean constrainsRam = last(written, "ConstrainRAMSpace").map(Setting::flag).orElse(false);
    if (!constrainsRam && !last(written, "ConstrainSwapSpace").map(Setting::flag).orElse(false)) {
      return null;
    }
    return new RamSpace(
        constrainsRam ? percent(written, "AllowedRAMSpace") : 100,
        percent(written, "MaxRAMPercent"),
        last(written, "MinRAMSpace")
            .map(setting -> setting.number(Setting.MAX_LARGE))
            .orElse(DEFAULT_LEAST));
  }

  private static Optional<Setting> last(List<Setting> written, String key) {
    return Lists.reverse(written).stream().filter(setting -> setting.hasKey(key)).findFirst();
  }

  private static double percent(List<Setting> written, String key) {
    return last(written, key)
        .map(setting -> requireNonNullElse(Doubles.tryParse(setting.value()), Double.MAX_VALUE))
        .orElse(100.0);
  }

  /** The MiB beyond which the kernel kills, for so many {@code allocated} on such a node. */
  public long limitFor(long allocated, long realMemory) {
    return Math.max(
        least, (long) Math.min(allocated * allowedPercent / 100, realMemory * maxPercent / 100));
  }
}
