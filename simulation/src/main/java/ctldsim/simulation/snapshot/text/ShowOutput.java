package ctldsim.simulation.snapshot.text;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import ctldsim.common.conf.ConfigText;
import ctldsim.common.error.InputException;
import ctldsim.common.error.Notice;
import ctldsim.common.error.SourceLocation;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the records in a file of {@code scontrol show}, in its usual form or that of -o. */
public final class ShowOutput {
  private static final Pattern NO_RECORDS = Pattern.compile("No \\w+ in the system");
  private static final Pattern OTHER_LINE_END = Pattern.compile("\r\n?");
  private static final Pattern PADDING = Pattern.compile("(?<! ) ++(?=\n)");

  private final ConfigText file;
  private final RecordKind kind;
  private final String text;
  private int countedUpTo;
  private int line;

  private ShowOutput(ConfigText file, RecordKind kind) {
    this.file = file;
    this.kind = kind;
    this.text = asPrinted(file.text(), kind);
    this.line = file.firstLine();
  }

  /** Undoes what Windows, a terminal's padding or a web page has made of the white space. */
  private static String asPrinted(String saved, RecordKind kind) {
    String text = saved.indexOf('\r') < 0 ? saved : OTHER_LINE_END.matcher(saved).replaceAll("\n");
    text = text.contains("\n\u00a0") ? text.replace('\u00a0', ' ') : text;
    Matcher secondLine = Pattern.compile("\n[ \t]*" + kind.secondKey + "=.*").matcher(text);
    boolean isPadded = secondLine.find() && secondLine.group().endsWith(" ");
    return isPadded ? PADDING.matcher(text).replaceAll("") : text;
  }

  /**
   * Hands each record to {@code reader}, and keeps none.
   *
   * @throws InputException if the file is cut short, or is the output of another command
   */
  public static void read(
      ConfigText file, RecordKind kind, Consumer<Notice> notices, Consumer<ShowRecord> reader) {
    new ShowOutput(file, kind).read(notices, reader);
  }

  private void read(Consumer<Notice> notices, Consumer<ShowRecord> reader) {
    int start = nextCandidate(0);
    checkPreamble(start, notices);
    KeyOrder noKeys = new KeyOrder(kind);
    while (start < text.length()) {
      String record = recordFrom(start);
      int end = start + record.length();
      SourceLocation location = locate(start);
      if (end == text.length()) {
        checkLastRecord(record, notices);
      }
      reader.accept(FieldScanner.scan(record, kind, noKeys, location));
      start = end;
    }
  }

  /** A prompt or a title may precede the records, but not stand in their place. */
  private void checkPreamble(int end, Consumer<Notice> notices) {
    String preamble = text.substring(0, end);
    if (preamble.isBlank() || NO_RECORDS.matcher(preamble).find()) {
      return;
    }
    int first = CharMatcher.whitespace().negate().indexIn(preamble);
    String notOurs = "this is not the output of " + kind.command();
    for (RecordKind other : RecordKind.values()) {
      if (text.startsWith(other.firstKey + "=", first)) {
        throw new InputException(locate(first), notOurs + ", but of " + other.command());
      }
    }
    if (end == text.length()) {
      throw new InputException(
          locate(first), notOurs + ": no line begins with " + kind.firstKey + "=");
    }
    notices.accept(
        Notice.warning(locate(first), "what precedes the first " + kind.firstKey + "= is skipped"));
  }

  private void checkLastRecord(String record, Consumer<Notice> notices) {
    int lastWritten = CharMatcher.whitespace().negate().lastIndexIn(text);
    SourceLocation end = locate(text.lastIndexOf('\n', lastWritten) + 1);
    if (!isComplete(record)) {
      throw new InputException(
          end,
          "the file is cut short: its last record ends before " + kind.lastCertainKey(record) + "=",
          "save the output of " + kind.command() + " again");
    }
    if (!text.endsWith("\n") && text.contains("\n\n")) {
      notices.accept(
          Notice.warning(end, "the file ends within a line, so it may have been cut short"));
    }
  }

  private String recordFrom(int start) {
    for (int next = nextCandidate(start + 1); ; next = nextCandidate(next + 1)) {
      String record = text.substring(start, next);
      if (next == text.length() || beginsRecord(next, record)) {
        return record;
      }
    }
  }

  /** The first line from {@code from} on that begins with the first key. */
  private int nextCandidate(int from) {
    String key = kind.firstKey + "=";
    if (from == 0 && text.startsWith(key)) {
      return 0;
    }
    int found = text.indexOf("\n" + key, from);
    return found < 0 ? text.length() : found + 1;
  }

  /**
   * A name or a comment can hold a line that looks like the first of a record. A real one shows two
   * of three signs: a gap before it, a complete record before that, and its own second line.
   */
  private boolean beginsRecord(int place, String before) {
    Matcher secondLineBefore = kind.secondLine.matcher(before);
    if (!secondLineBefore.find()) {
      return kind != RecordKind.JOB;
    }
    int lineEnd = lineEnd(place);
    if (!kind.firstLine.matcher(text).region(place, lineEnd).lookingAt()) {
      return isComplete(before) && lineEnd >= text.length() - 1 && before.endsWith("\n\n");
    }
    boolean hasGap =
        secondLineBefore.group(1).equals(" ")
            || before.substring(before.lastIndexOf('\n', before.length() - 2) + 1).isBlank();
    if (hasGap && isComplete(before)) {
      return true;
    }
    boolean hasSecondLine =
        kind.secondLine.matcher(text).region(place, nextCandidate(place + 1)).find();
    return hasSecondLine && (hasGap || isComplete(before));
  }

  private boolean isComplete(String record) {
    String key = kind.lastCertainKey(record) + "=";
    // A line of a user's text is not indented, unless none is.
    return record.contains(" " + key)
        || record.contains("\t" + key)
        || (record.contains("\n" + key) && record.contains("\n" + kind.secondKey + "="));
  }

  private int lineEnd(int from) {
    int end = text.indexOf('\n', from);
    return end < 0 ? text.length() : end;
  }

  /** Places must be asked for in their order, since lines are counted only once. */
  private SourceLocation locate(int place) {
    for (int end = lineEnd(countedUpTo); end < place; end = lineEnd(countedUpTo)) {
      countedUpTo = end + 1;
      line++;
    }
    return new SourceLocation(
        file.file(), line, Ascii.truncate(text.substring(place, lineEnd(place)), 120, "..."));
  }
}
