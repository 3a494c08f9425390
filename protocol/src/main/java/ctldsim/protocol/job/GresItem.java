package ctldsim.protocol.job;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import ctldsim.common.format.Amounts;
import ctldsim.common.gres.GresSpec;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** One item of a request for GRES, as users write it: {@code [gres/]name[:type][:count]}. */
public record GresItem(String name, @Nullable String type, long count) {
  private static final Splitter PARTS = Splitter.on(CharMatcher.anyOf(":="));

  /** Empty if it is malformed. A count may follow {@code =} too, and is 1 if it is left out. */
  public static Optional<GresItem> parse(String text) {
    List<String> parts = PARTS.splitToList(withoutPrefix(text));
    OptionalLong count =
        parts.size() > 1 ? Amounts.parseCount(parts.get(parts.size() - 1)) : OptionalLong.empty();
    int nameParts = parts.size() - (count.isPresent() ? 1 : 0);
    if (parts.contains("") || nameParts > 2) {
      return Optional.empty();
    }
    return Optional.of(
        new GresItem(parts.get(0), nameParts == 2 ? parts.get(1) : null, count.orElse(1)));
  }

  /** The item as Slurm repeats it: as it was typed, behind {@code gres/}. */
  public static String withPrefix(String text) {
    return "gres/" + withoutPrefix(text);
  }

  private static String withoutPrefix(String text) {
    return text.startsWith("gres/") || text.startsWith("gres:") ? text.substring(5) : text;
  }

  /** Such as {@code gpu} or {@code gpu:a100}. */
  public String label() {
    return GresSpec.label(name, type);
  }

  public boolean isGpu() {
    return name.equals(GresSpec.GPU);
  }
}
