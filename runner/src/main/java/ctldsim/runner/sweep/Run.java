package ctldsim.runner.sweep;

import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableMap;
import java.util.OptionalLong;

/**
 * One replay of a sweep.
 *
 * @param settings the value of each varied key
 * @param seed empty where the cluster and the workload keep their own
 */
public record Run(ImmutableMap<String, String> settings, OptionalLong seed) {
  /** The settings as a user would type them. */
  String settingsLabel() {
    return settings.isEmpty()
        ? "as configured"
        : Joiner.on(' ').withKeyValueSeparator('=').join(settings);
  }

  String label() {
    return settingsLabel() + (seed.isPresent() ? ", seed " + seed.getAsLong() : "");
  }
}
