package ctldsim.runner.sweep;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSortedMap;
import ctldsim.runner.scenario.read.HostFiles;
import java.io.CharConversionException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * A JSON object from the folder of results. Whatever it lacks is a {@link Damaged}. It is read by
 * the streaming parser, since an ObjectMapper would add half a second to each shard's start.
 */
record StoredJson(Map<?, ?> fields) {
  private static final JsonFactory FACTORY = new JsonFactory();

  /** The file is not as a sweep writes it. */
  static final class Damaged extends Exception {
    Damaged(String cause) {
      super(cause);
    }
  }

  static StoredJson read(Path file) throws Damaged {
    try (JsonParser in = FACTORY.createParser(Files.readAllBytes(file))) {
      if (in.nextToken() != JsonToken.START_OBJECT) {
        throw new Damaged("it is not a JSON object");
      }
      return new StoredJson(object(in));
    } catch (JsonProcessingException | CharConversionException malformed) {
      throw new Damaged("it is not whole JSON");
    } catch (IOException failure) {
      throw HostFiles.unreadable(file, failure);
    }
  }

  private static Map<String, Object> object(JsonParser in) throws IOException {
    Map<String, Object> fields = new LinkedHashMap<>();
    while (in.nextToken() == JsonToken.FIELD_NAME) {
      String name = in.currentName();
      if (in.nextToken() != JsonToken.VALUE_NULL) {
        fields.put(name, value(in));
      }
    }
    return fields;
  }

  private static Object value(JsonParser in) throws IOException {
    JsonToken token = in.currentToken();
    if (token == null) {
      throw new JsonParseException(in, "the text ends early");
    }
    if (token == JsonToken.START_OBJECT) {
      return object(in);
    }
    if (token == JsonToken.START_ARRAY) {
      List<Object> items = new ArrayList<>();
      while (in.nextToken() != JsonToken.END_ARRAY) {
        items.add(value(in));
      }
      return items;
    }
    return token.isNumeric() ? in.getDecimalValue() : in.getText();
  }

  Optional<String> find(String name) {
    return Optional.ofNullable(fields.get(name)).map(Object::toString);
  }

  String text(String name) throws Damaged {
    return find(name).orElseThrow(() -> lacks(name));
  }

  StoredJson part(String name) throws Damaged {
    if (fields.get(name) instanceof Map<?, ?> part) {
      return new StoredJson(part);
    }
    throw lacks(name);
  }

  List<StoredJson> parts(String name) throws Damaged {
    if (fields.get(name) instanceof List<?> items) {
      return items.stream()
          .map(item -> new StoredJson(item instanceof Map<?, ?> part ? part : ImmutableMap.of()))
          .toList();
    }
    throw lacks(name);
  }

  ImmutableSortedMap<String, String> texts() {
    Map<String, String> texts = new TreeMap<>();
    fields.forEach((name, value) -> texts.put(name.toString(), value.toString()));
    return ImmutableSortedMap.copyOf(texts);
  }

  private static Damaged lacks(String name) {
    return new Damaged("it lacks \"" + name + "\"");
  }
}
