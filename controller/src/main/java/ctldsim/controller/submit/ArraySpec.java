package ctldsim.controller.submit;

import com.google.common.base.Splitter;
import com.google.common.primitives.ImmutableIntArray;
import ctldsim.common.error.InputException;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.job.ArrayPlace;
import java.util.BitSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads {@code --array}: ranges with steps, joined by commas, and perhaps {@code %N}. */
public final class ArraySpec {
  static final SlurmError INVALID = new SlurmError("Invalid job array specification");

  /** What Slurm documents. With a higher MaxArraySize it only logs an error. */
  private static final int HIGHEST_INDEX = 4_000_000;

  private static final Pattern WHOLE = Pattern.compile("\\[?([^%\\]]+)(?:%(\\d{1,9}))?]?");
  private static final Pattern RANGE =
      Pattern.compile("(\\d{1,9})(?:-(\\d{1,9})(?::([1-9]\\d{0,8}))?)?");

  private ArraySpec() {}

  /** An index must be below {@code maxSize}. */
  public static ArrayPlace parse(String text, long arrayId, long maxSize) {
    Matcher whole = matched(WHOLE, text);
    BitSet tasks = new BitSet();
    int step = 1;
    for (String part : Splitter.on(',').split(whole.group(1))) {
      Matcher range = matched(RANGE, part);
      int first = Integer.parseInt(range.group(1));
      int last = numberOr(range.group(2), first);
      step = numberOr(range.group(3), 1);
      if (last < first || last >= maxSize) {
        throw new SlurmRefusal(INVALID);
      }
      if (last > HIGHEST_INDEX) {
        throw new InputException(
            "the array index " + last + " passes the limit of " + HIGHEST_INDEX);
      }
      for (int task = first; task <= last; task += step) {
        tasks.set(task);
      }
    }
    return new ArrayPlace(
        arrayId,
        ImmutableIntArray.copyOf(tasks.stream()),
        /* gathered= */ true,
        numberOr(whole.group(2), 0),
        tasks.cardinality(),
        tasks.nextSetBit(0),
        tasks.length() - 1,
        step);
  }

  private static Matcher matched(Pattern pattern, String text) {
    Matcher matcher = pattern.matcher(text);
    if (!matcher.matches()) {
      throw new SlurmRefusal(INVALID);
    }
    return matcher;
  }

  private static int numberOr(@Nullable String digits, int fallback) {
    return digits == null ? fallback : Integer.parseInt(digits);
  }
}
