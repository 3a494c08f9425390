package ctldsim.controller.plugin;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import ctldsim.protocol.plugin.ErrorCodes;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What {@code slurm.from_json} makes of a text. */
final class JsonValues {
  private static final int DEEPEST = 50;

  private JsonValues() {}

  /** True and the value, or false and why the text is no JSON. */
  static List<@Nullable Object> parse(String text) {
    try (JsonParser parser = new JsonFactory().createParser(text)) {
      parser.nextToken();
      return Arrays.asList(true, valueAt(parser, 0));
    } catch (IOException malformed) {
      return List.of(false, ErrorCodes.named("ESLURM_REST_FAIL_PARSING").text());
    }
  }

  private static @Nullable Object valueAt(JsonParser parser, int depth) throws IOException {
    JsonToken token = parser.currentToken();
    if (token == null || depth > DEEPEST) {
      throw new IOException("no value");
    }
    return switch (token) {
      case START_ARRAY -> {
        List<@Nullable Object> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
          items.add(valueAt(parser, depth + 1));
        }
        yield items;
      }
      case START_OBJECT -> {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
          parser.nextToken();
          fields.put(name, valueAt(parser, depth + 1));
        }
        yield fields;
      }
      case VALUE_STRING -> parser.getText();
      case VALUE_NUMBER_INT -> parser.getLongValue();
      case VALUE_NUMBER_FLOAT -> parser.getDoubleValue();
      case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
      default -> null;
    };
  }
}
