package ctldsim.commands.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import ctldsim.common.kernel.ClockStart;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes JSON as Slurm does. Only this class names Jackson, so no other command loads it. */
final class SlurmJson {
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .enable(JsonWriteFeature.ESCAPE_FORWARD_SLASHES)
          .disable(JsonWriteFeature.WRITE_HEX_UPPER_CASE)
          .build();
  private static final MathContext SIGNIFICANT = new MathContext(17, RoundingMode.HALF_EVEN);

  /** A smaller number is written with an exponent, as by C's %g. */
  private static final int SMALLEST_PLAIN_EXPONENT = -4;

  private SlurmJson() {}

  static String write(DataMap answer, boolean compact, ClockStart clock) {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = FACTORY.createGenerator(text)) {
      if (!compact) {
        json.setPrettyPrinter(new Indented());
      }
      write(json, answer, clock);
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    return text.toString();
  }

  private static void write(JsonGenerator json, @Nullable Object value, ClockStart clock)
      throws IOException {
    if (value instanceof DataMap map) {
      json.writeStartObject();
      for (Map.Entry<String, @Nullable Object> entry : map.entries().entrySet()) {
        json.writeFieldName(entry.getKey());
        write(json, entry.getValue(), clock);
      }
      json.writeEndObject();
    } else if (value instanceof Iterable<?> items) {
      json.writeStartArray();
      for (Object item : items) {
        write(json, item, clock);
      }
      json.writeEndArray();
    } else if (value instanceof DataMap.Moment moment) {
      json.writeNumber(clock.unixTime(moment.time()));
    } else if (value instanceof Double number) {
      json.writeNumber(digits(number));
    } else if (value instanceof Enum<?> word) {
      json.writeString(word.name());
    } else {
      json.writeObject(value);
    }
  }

  /**
   * Seventeen digits less the trailing zeros, but always with a point: 2.0, 0.10000000000000001.
   */
  private static String digits(double number) {
    BigDecimal rounded = new BigDecimal(number).round(SIGNIFICANT).stripTrailingZeros();
    int exponent = rounded.precision() - rounded.scale() - 1;
    if (exponent < SMALLEST_PLAIN_EXPONENT) {
      return String.format(Locale.ROOT, "%se-%02d", rounded.movePointLeft(exponent), -exponent);
    }
    String text = rounded.toPlainString();
    return text.contains(".") ? text : text + ".0";
  }

  /** Indents by two blanks, and gives even an empty list or object two lines. */
  private static final class Indented extends DefaultPrettyPrinter {
    Indented() {
      super(
          Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER));
      DefaultIndenter lines = new DefaultIndenter("  ", "\n");
      indentArraysWith(lines);
      indentObjectsWith(lines);
    }

    @Override
    public void writeEndArray(JsonGenerator json, int items) throws IOException {
      super.writeEndArray(json, Math.max(1, items));
    }

    @Override
    public void writeEndObject(JsonGenerator json, int entries) throws IOException {
      super.writeEndObject(json, Math.max(1, entries));
    }
  }
}
