package ctldsim.runner.simulation;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableMap;
import ctldsim.common.error.InputException;
import ctldsim.common.version.SlurmVersion;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * What a user changes of a cluster without editing its files.
 *
 * @param settings global keys of slurm.conf, or paths such as {@code nodes.boot}, with their values
 */
public record Overrides(
    Optional<SlurmVersion> version, OptionalLong seed, ImmutableMap<String, String> settings) {
  public static final Overrides NONE =
      new Overrides(Optional.empty(), OptionalLong.empty(), ImmutableMap.of());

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
