package ctldsim.simulation.snapshot.text;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.primitives.Ints;
import ctldsim.common.error.InputException;
import ctldsim.common.error.SourceLocation;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits one record into its fields. Most values end at a blank, and free text at the next key. */
final class FieldScanner {
  private static final int USUAL_FIELDS = 80;
  private static final Pattern ANY_KEY = Pattern.compile("[A-Z][\\w/]*[=:]");

  /** What follows a job's paths and comments for certain, so that nothing else can end them. */
  private static final ImmutableList<String> CERTAIN_KEYS =
      ImmutableList.of("WorkDir", "StdErr", "StdIn", "StdOut");

  private final String text;
  private final RecordKind kind;
  private final int firstLineEnd;

  /** What stands between two lines: a line break and the indentation, or under -o a blank. */
  private final String lineBreak;

  private FieldScanner(String text, RecordKind kind, int firstLineEnd, String lineBreak) {
    this.text = text;
    this.kind = kind;
    this.firstLineEnd = firstLineEnd;
    this.lineBreak = lineBreak;
  }

  /** The records of one file share {@code noKeys}. */
  static ShowRecord scan(String text, RecordKind kind, KeyOrder noKeys, SourceLocation location) {
    Matcher secondLine = kind.secondLine.matcher(text);
    if (!secondLine.find()) {
      throw new InputException(
          location, "this record lacks the second line that " + kind.command() + " prints");
    }
    FieldScanner scanner = new FieldScanner(text, kind, secondLine.start(), secondLine.group(1));
    return scanner.record(noKeys, location);
  }

  private ShowRecord record(KeyOrder noKeys, SourceLocation location) {
    KeyOrder keys = noKeys;
    int[] bounds = new int[2 * USUAL_FIELDS];
    int place = 0;
    while (place < text.length()) {
      int end = wordEnd(place);
      int equals = place;
      while (equals < end && text.charAt(equals) != '=') {
        equals++;
      }
      if (equals < end) {
        keys = keys.then(text, place, equals);
        end = valueEnd(keys, equals + 1, end);
        bounds = Ints.ensureCapacity(bounds, 2 * keys.size, bounds.length);
        bounds[2 * keys.size - 2] = equals + 1;
        bounds[2 * keys.size - 1] = end;
      }
      place = end + 1;
    }
    return new ShowRecord(text, keys.placesByKey(), bounds, location);
  }

  private int wordEnd(int from) {
    int end = from;
    while (end < text.length() && text.charAt(end) > ' ') {
      end++;
    }
    return end;
  }

  private int valueEnd(KeyOrder keys, int from, int wordEnd) {
    String key = keys.key;
    if (from <= firstLineEnd && key.equals("JobName")) {
      return firstLineEnd;
    }
    if (from <= firstLineEnd && key.equals("ReservationName")) {
      return Math.max(wordEnd, text.lastIndexOf(" StartTime=", firstLineEnd));
    }
    if (key.equals("OS")) {
      return Math.max(wordEnd, text.indexOf(lineBreak + "RealMemory=", from));
    }
    return keys.freeRank < 0 ? wordEnd : freeTextEnd(keys.freeRank, from);
  }

  private int freeTextEnd(int rank, int from) {
    List<String> later = kind.freeKeys.subList(rank + 1, kind.freeKeys.size());
    int certain = Iterables.indexOf(later, CERTAIN_KEYS::contains);
    int end = certain < 0 ? -1 : nextLineWith(later.subList(0, certain + 1), from);
    if (end < 0) {
      end = nextLineWith(Iterables.concat(later, kind.lastKeys), from);
    }
    return end >= 0 ? end : endOfLastText(from);
  }

  /** The line break before the first line that begins with one of {@code keys}, or -1. */
  private int nextLineWith(Iterable<String> keys, int from) {
    for (int at = text.indexOf(lineBreak, from); at >= 0; at = text.indexOf(lineBreak, at + 1)) {
      int line = at + lineBreak.length();
      for (String key : keys) {
        if (text.startsWith(key, line) && isAfterKey(line + key.length())) {
          return at;
        }
      }
    }
    return -1;
  }

  /** Slurm 20.11 prints {@code NtasksPerTRES:0}. */
  private boolean isAfterKey(int place) {
    return text.startsWith("=", place) || text.startsWith("TRES:", place - "TRES".length());
  }

  /** Text that no known key follows ends at an unknown one, or else with its record. */
  private int endOfLastText(int from) {
    int gap = text.indexOf("\n\n", from);
    int end = gap >= 0 ? gap : Math.max(from, text.stripTrailing().length());
    if (!lineBreak.equals(" ")) {
      for (int at = text.indexOf(lineBreak, from);
          at >= 0 && at < end;
          at = text.indexOf(lineBreak, at + 1)) {
        if (ANY_KEY.matcher(text).region(at + lineBreak.length(), text.length()).lookingAt()) {
          return at;
        }
      }
    }
    return end;
  }
}
