package ctldsim.runner.scenario.yaml;

import com.google.common.collect.ImmutableMap;
import ctldsim.common.error.InputException;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;

/** A form that a value may have. It both reads the value and describes itself as a JSON Schema. */
public final class Shape<T> {
  private final BiFunction<YamlNode, String, T> reader;
  private final Supplier<Map<String, Object>> schema;

  /** The {@code reader} gets the value and, for its messages, the name of its key. */
  public Shape(BiFunction<YamlNode, String, T> reader, Supplier<Map<String, Object>> schema) {
    this.reader = reader;
    this.schema = schema;
  }

  /** Reads the value of the key {@code name}. Any {@link InputException} gets its line. */
  public T read(YamlNode node, String name) {
    try {
      return reader.apply(node, name);
    } catch (InputException problem) {
      throw SyntaxHints.withInvisibleCause(problem.at(node.location()));
    }
  }

  public Map<String, Object> schema() {
    return schema.get();
  }

  public <R> Shape<R> map(Function<T, R> conversion) {
    return new Shape<>((node, name) -> conversion.apply(read(node, name)), schema);
  }

  /** This shape, with one more keyword in its schema. */
  public Shape<T> stating(String keyword, Object value) {
    return new Shape<>(
        reader,
        () ->
            ImmutableMap.<String, Object>builder()
                .putAll(schema())
                .put(keyword, value)
                .buildKeepingLast());
  }
}
