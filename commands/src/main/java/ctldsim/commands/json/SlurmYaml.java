package ctldsim.commands.json;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Iterables;
import ctldsim.common.kernel.ClockStart;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Writes YAML as Slurm does: with a tag before every key and value, and long text folded. The
 * emitter of SnakeYAML, which Jackson uses too, cannot: it either quotes a value or drops its tag,
 * and so never gives Slurm's {@code !!str jobs}.
 */
public final class SlurmYaml {
  private static final int WIDTH = 80;
  private static final int INDENT = 2;

  /** Text that begins or ends like YAML's own syntax, or holds some. */
  private static final Pattern NEEDS_QUOTES =
      Pattern.compile("^(?:[ #,\\[\\]{}&*!|>'\"%@`]|[-?](?: |$)|---|\\.\\.\\.)|:(?: |$)| #| $");

  private static final Pattern NEEDS_ESCAPES = Pattern.compile("[^ -~]");

  private final StringBuilder text = new StringBuilder("%YAML 1.1\n---");
  private final int width;
  private final ClockStart clock;
  private int lineStart;

  private SlurmYaml(int width, ClockStart clock) {
    this.clock = clock;
    this.width = width;
  }

  /** To be compact only means that no text is folded. */
  static String write(DataMap answer, boolean compact, ClockStart clock) {
    SlurmYaml yaml = new SlurmYaml(compact ? Integer.MAX_VALUE : WIDTH, clock);
    yaml.value(answer, 0);
    return yaml.text.append("\n...").toString();
  }

  /** What follows a colon for {@code value}, where there are no tags. */
  public static String untagged(String value) {
    SlurmYaml yaml = new SlurmYaml(Integer.MAX_VALUE, ClockStart.DEFAULT);
    yaml.text.setLength(0);
    yaml.string(value, 0);
    return yaml.text.toString();
  }

  /** Goes on after a colon or a dash. Its further lines, but a list's, begin at {@code indent}. */
  private void value(@Nullable Object value, int indent) {
    if (value instanceof DataMap map) {
      text.append(map.entries().isEmpty() ? " !!map {}" : " !!map");
      for (Map.Entry<String, @Nullable Object> entry : map.entries().entrySet()) {
        newLine(indent);
        text.append("!!str ").append(entry.getKey()).append(':');
        value(entry.getValue(), indent + INDENT);
      }
    } else if (value instanceof Iterable<?> items) {
      text.append(Iterables.isEmpty(items) ? " !!seq []" : " !!seq");
      for (Object item : items) {
        newLine(indent - INDENT);
        text.append('-');
        value(item, item instanceof Iterable ? indent + INDENT : indent);
      }
    } else if (value == null) {
      text.append(" !!null null");
    } else if (value instanceof Boolean) {
      text.append(" !!bool ").append(value);
    } else if (value instanceof DataMap.Moment moment) {
      value(clock.unixTime(moment.time()), indent);
    } else if (value instanceof Double number) {
      text.append(String.format(Locale.ROOT, " !!float %f", number));
    } else if (value instanceof Number) {
      text.append(" !!int ").append(value);
    } else {
      text.append(" !!str");
      string(value instanceof Enum<?> word ? word.name() : value.toString(), indent);
    }
  }

  private void string(String value, int indent) {
    if (NEEDS_ESCAPES.matcher(value).find()) {
      fold("\"", value.codePoints().mapToObj(SlurmYaml::escape).collect(joining()), indent);
    } else if (NEEDS_QUOTES.matcher(value).find()) {
      fold("'", value.replace("'", "''"), indent);
    } else if (!value.isEmpty()) {
      fold("", value, indent);
    }
  }

  /** Past the width, a lone blank between two words becomes the end of the line. */
  private void fold(String quote, String value, int indent) {
    text.append(' ').append(quote);
    for (int place = 0; place < value.length(); place++) {
      boolean loneBlank =
          place > 0
              && place < value.length() - 1
              && value.charAt(place) == ' '
              && value.charAt(place - 1) != ' '
              && value.charAt(place + 1) != ' ';
      if (loneBlank && text.length() - lineStart > width) {
        newLine(indent);
      } else {
        text.append(value.charAt(place));
      }
    }
    text.append(quote);
  }

  private static String escape(int point) {
    return switch (point) {
      case '"', '\\' -> "\\" + Character.toString(point);
      case '\n' -> "\\n";
      case '\r' -> "\\r";
      case '\t' -> "\\t";
      default -> {
        if (point >= ' ' && point <= '~') {
          yield Character.toString(point);
        }
        String form = point <= 0xff ? "\\x%02X" : point <= 0xffff ? "\\u%04X" : "\\U%08X";
        yield String.format(Locale.ROOT, form, point);
      }
    };
  }

  private void newLine(int indent) {
    text.append('\n');
    lineStart = text.length();
    text.append(" ".repeat(indent));
  }
}
