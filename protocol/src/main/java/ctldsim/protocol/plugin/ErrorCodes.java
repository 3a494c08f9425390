package ctldsim.protocol.plugin;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import ctldsim.common.format.BundledText;
import ctldsim.protocol.SlurmError;
import java.util.LinkedHashMap;
import java.util.Map;

/** Slurm's error numbers with their names and texts, and the texts of the C library's. */
public final class ErrorCodes {
  /** The name is empty for a number of the C library. */
  private record Code(long number, String name, String text) {}

  private static final ImmutableList<Code> CODES =
      BundledText.of(ErrorCodes.class, "error-codes.tsv")
          .lines()
          .map(Splitter.on('\t')::splitToList)
          .map(row -> new Code(Long.parseLong(row.get(0)), row.get(1), row.get(2)))
          .collect(toImmutableList());

  private ErrorCodes() {}

  public static SlurmError errorOf(long number) {
    String unknown = number < 0 ? "Unknown negative error number" : "Unknown error " + number;
    return new SlurmError(
        CODES.stream()
            .filter(code -> code.number == number)
            .map(Code::text)
            .findFirst()
            .orElse(unknown));
  }

  /** The error of a name such as ESLURM_INVALID_QOS. */
  public static SlurmError named(String name) {
    return errorOf(requireNonNull(LuaConstants.ALL.get(name), name));
  }

  static Map<String, Long> numbersByName() {
    Map<String, Long> numbers = new LinkedHashMap<>();
    CODES.forEach(code -> numbers.put(code.name, code.number));
    numbers.remove("");
    return numbers;
  }
}
