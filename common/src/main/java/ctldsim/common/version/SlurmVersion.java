package ctldsim.common.version;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import java.util.Arrays;
import java.util.Optional;

/** A version of Slurm whose behaviour can be followed. */
public enum SlurmVersion {
  V26_05(
      "26.05",
      "26.05.3",
      Behaviour.FILELESS_GPUS_COUNT_AS_ZERO,
      Behaviour.MISPRINTS_COUNTS,
      Behaviour.SHARDS_NEED_GPU_FILES),
  V26_11(
      "26.11",
      "26.11.0",
      Behaviour.BINDS_GRES_IN_PLACE,
      Behaviour.INVALID_REGISTRATION_FAILS_RESUME,
      Behaviour.LIMITS_DEVICE_MEMORY);

  public static final SlurmVersion DEFAULT = V26_11;

  private final String label;
  private final String release;
  private final ImmutableSet<Behaviour> behaviours;

  SlurmVersion(String label, String release, Behaviour... behaviours) {
    this.label = label;
    this.release = release;
    this.behaviours = Sets.immutableEnumSet(Arrays.asList(behaviours));
  }

  public static Optional<SlurmVersion> labelled(String label) {
    return Arrays.stream(values()).filter(version -> version.label.equals(label)).findFirst();
  }

  /** The name in a scenario, such as "26.05". */
  public String label() {
    return label;
  }

  /** The name that Slurm's own output gives, such as "26.05.3". */
  public String release() {
    return release;
  }

  public boolean has(Behaviour behaviour) {
    return behaviours.contains(behaviour);
  }
}
