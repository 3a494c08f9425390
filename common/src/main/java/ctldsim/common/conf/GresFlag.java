package ctldsim.common.conf;

import static ctldsim.common.conf.KeyClass.HOSTS;
import static ctldsim.common.conf.KeyClass.MODELLED;
import static ctldsim.common.conf.KeyClass.NOT_MODELLED;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import ctldsim.common.error.Spelling;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** A word of {@code Flags=} in gres.conf. */
public enum GresFlag {
  COUNT_ONLY("CountOnly", HOSTS),
  /** An exclusive job gets the GRES only if it asks for it. */
  EXPLICIT("explicit", MODELLED),
  /** Shards or MPS use one GPU of a node at a time, as MPS does by default. */
  ONE_SHARING("one_sharing", MODELLED),
  /** Shards or MPS use every GPU of a node, as shards do by default. */
  ALL_SHARING("all_sharing", MODELLED),
  ENV_UUID("env_uuid", NOT_MODELLED),
  NVIDIA_GPU_ENV("nvidia_gpu_env", MODELLED),
  AMD_GPU_ENV("amd_gpu_env", MODELLED),
  INTEL_GPU_ENV("intel_gpu_env", MODELLED),
  OPENCL_ENV("opencl_env", MODELLED),
  NO_GPU_ENV("no_gpu_env", MODELLED);

  private final String spelling;
  private final KeyClass keyClass;

  GresFlag(String spelling, KeyClass keyClass) {
    this.spelling = spelling;
    this.keyClass = keyClass;
  }

  Vocabulary.Word word() {
    return new Vocabulary.Word(spelling, keyClass);
  }

  static ImmutableSet<GresFlag> read(Setting setting, Reading reading) {
    Set<GresFlag> flags = EnumSet.noneOf(GresFlag.class);
    for (String written : setting.list()) {
      Arrays.stream(values())
          .filter(flag -> Ascii.equalsIgnoreCase(flag.spelling, written))
          .findFirst()
          .ifPresentOrElse(
              flags::add,
              () ->
                  reading.unknownWord(setting, written, Spelling.didYouMean(written, spellings())));
    }
    if (flags.contains(NO_GPU_ENV)
        && EnumSet.range(NVIDIA_GPU_ENV, OPENCL_ENV).stream().anyMatch(flags::contains)) {
      throw setting.refusal(
          "Flags ("
              + setting.value()
              + ") contains \"no_gpu_env\", which must be mutually exclusive to all other GRES env flags of same node and name",
          null);
    }
    flags.stream()
        .filter(flag -> flag.keyClass == NOT_MODELLED)
        .forEach(flag -> reading.notModelled(setting.location(), "Flags=" + flag.spelling));
    return Sets.immutableEnumSet(flags);
  }

  private static List<String> spellings() {
    return Arrays.stream(values()).map(flag -> flag.spelling).toList();
  }
}
