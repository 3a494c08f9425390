package ctldsim.simulation;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableMap;
import ctldsim.common.error.InputException;
import ctldsim.common.version.SlurmVersion;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;

/**
 * What a user changes of a cluster without editing its files.
 *
 * @param settings keys of slurm.conf, or paths such as {@code PartitionName.gpu.MaxTime} and {@code
 *     nodes.boot}, with their values
 * @param limits the factor by which a story's limits are raised
 */
public record Overrides(
    Optional<SlurmVersion> version,
    OptionalLong seed,
    ImmutableMap<String, String> settings,
    OptionalInt limits) {
  private static final int MOST_LIMITS = 1_000_000;

  public static final Overrides NONE =
      new Overrides(Optional.empty(), OptionalLong.empty(), ImmutableMap.of(), OptionalInt.empty());

  public Overrides withVersion(SlurmVersion chosen) {
    return new Overrides(Optional.of(chosen), seed, settings, limits);
  }

  public Overrides withSeed(OptionalLong chosen) {
    return new Overrides(version, chosen, settings, limits);
  }

  /** With these settings in place of the present ones. */
  public Overrides withSettings(Map<String, String> chosen) {
    return new Overrides(version, seed, ImmutableMap.copyOf(chosen), limits);
  }

  public Overrides withLimits(int factor) {
    if (factor < 1 || factor > MOST_LIMITS) {
      throw new InputException(
          "the factor for the limits must be from 1 to " + MOST_LIMITS + ", not " + factor);
    }
    return new Overrides(version, seed, settings, OptionalInt.of(factor));
  }

  /** The version that a user means by {@code label}. */
  public static SlurmVersion versionLabelled(String label) {
    return SlurmVersion.labelled(label)
        .orElseThrow(
            () ->
                new InputException(
                    null,
                    "Slurm " + label + " is not a modelled version",
                    Arrays.stream(SlurmVersion.values())
                        .map(SlurmVersion::label)
                        .collect(joining(", ", "choose from ", ""))));
  }
}
