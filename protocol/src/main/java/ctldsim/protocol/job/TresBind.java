package ctldsim.protocol.job;

import com.google.common.base.Splitter;
import com.google.common.primitives.ImmutableLongArray;
import com.google.common.primitives.Ints;
import com.google.common.primitives.Longs;
import ctldsim.common.gres.GresSpec;
import ctldsim.common.step.GpuBinding;
import ctldsim.protocol.SlurmError;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads {@code --tres-bind}, such as {@code gres/gpu:map:0,1+gres/nic:closest}. */
public final class TresBind {
  /** The controller's refusal of a list that it cannot read. */
  public static final SlurmError INVALID =
      new SlurmError("Invalid Trackable RESource (TRES) specification");

  private static final Pattern ITEM = Pattern.compile("gres/([^:]+):(.+)");

  private TresBind() {}

  /** Whether the TresBind line of {@code submission} can be read, if it has one. */
  public static boolean isValidIn(Submission submission) {
    String list = submission.tres().get("TresBind");
    return list == null
        || Splitter.on('+')
            .splitToStream(list)
            .map(ITEM::matcher)
            .allMatch(item -> item.matches() && method(item.group(2)).isPresent());
  }

  /** What {@code list} says of GPUs, if anything. */
  public static Optional<GpuBinding> ofGpus(String list) {
    return Splitter.on('+')
        .splitToStream(list)
        .map(ITEM::matcher)
        .filter(item -> item.matches() && item.group(1).equals(GresSpec.GPU))
        .findFirst()
        .flatMap(item -> method(item.group(2)));
  }

  /** Reads what follows the name of the GRES, which is the whole argument of {@code --gpu-bind}. */
  public static Optional<GpuBinding> method(String text) {
    List<String> parts = Splitter.on(':').limit(2).splitToList(text.replaceFirst("^verbose,", ""));
    String argument = parts.size() > 1 ? parts.get(1) : "";
    Optional<Integer> count = Optional.ofNullable(Ints.tryParse(argument)).filter(n -> n >= 0);
    return switch (parts.get(0)) {
      case "none" -> Optional.of(GpuBinding.NONE);
      case "closest" -> Optional.of(new GpuBinding.Closest());
      case "per_task" -> count.map(GpuBinding.PerTask::new);
      case "single" -> count.map(GpuBinding.Single::new);
      case "map", "map_gpu" -> masks(argument, /* indices= */ true);
      case "mask", "mask_gpu" -> masks(argument, /* indices= */ false);
      default -> Optional.empty();
    };
  }

  /** Each item may be repeated, as in {@code 0*4}. */
  private static Optional<GpuBinding> masks(String list, boolean indices) {
    ImmutableLongArray.Builder masks = ImmutableLongArray.builder();
    for (String item : Splitter.on(',').split(list)) {
      List<String> parts = Splitter.on('*').splitToList(item);
      boolean hexadecimal = !indices || item.startsWith("0x");
      Long value = Longs.tryParse(parts.get(0).replaceFirst("^0x", ""), hexadecimal ? 16 : 10);
      Integer repeats = Ints.tryParse(parts.size() > 1 ? parts.get(1) : "1");
      if (value == null || repeats == null || repeats < 1 || repeats > Short.MAX_VALUE) {
        return Optional.empty();
      }
      masks.addAll(Collections.nCopies(repeats, indices ? 1L << value : value));
    }
    return Optional.of(new GpuBinding.Masks(masks.build()));
  }
}
