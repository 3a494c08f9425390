package ctldsim.runner.scenario.yaml;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.Longs;
import ctldsim.common.error.InputException;
import ctldsim.common.error.Spelling;
import ctldsim.runner.scenario.yaml.YamlNode.Mapping;
import ctldsim.runner.scenario.yaml.YamlNode.Pair;
import ctldsim.runner.scenario.yaml.YamlNode.Scalar;
import ctldsim.runner.scenario.yaml.YamlNode.Sequence;
import java.util.Collection;
import java.util.List;

/** The everyday {@link Shape}s. */
public final class Shapes {
  /** Text with its place. An editor's YAML parser may take it for a number, a flag or null. */
  public static final Shape<Scalar> SCALAR =
      new Shape<>(
          Shapes::scalar,
          () -> ImmutableMap.of("type", List.of("string", "number", "boolean", "null")));

  public static final Shape<String> TEXT = SCALAR.map(Scalar::text);

  public static final Shape<Boolean> FLAG =
      new Shape<>(Shapes::flag, () -> ImmutableMap.of("type", "boolean"));

  private Shapes() {}

  private static Scalar scalar(YamlNode node, String name) {
    if (node instanceof Scalar scalar) {
      return scalar;
    }
    throw new InputException(
        node.location(),
        name + " must be text, not " + node.sort(),
        "put quotes around text that begins with [ or {, or that has a colon and a blank in it");
  }

  private static boolean flag(YamlNode node, String name) {
    String text = scalar(node, name).text();
    return switch (Ascii.toLowerCase(text)) {
      case "true", "yes" -> true;
      case "false", "no" -> false;
      default -> throw new InputException(name + " must be true or false, not \"" + text + "\"");
    };
  }

  /** A whole number from {@code least} to {@code most}. */
  public static Shape<Long> number(long least, long most) {
    return new Shape<>(
        (node, name) -> {
          String text = scalar(node, name).text();
          Long number = Longs.tryParse(text);
          if (number == null || number < least || number > most) {
            String range = most == Long.MAX_VALUE ? "" : " from " + least + " to " + most;
            throw new InputException(
                name + " must be a whole number" + range + ", not \"" + text + "\"");
          }
          return number;
        },
        () ->
            most == Long.MAX_VALUE
                ? ImmutableMap.of("type", "integer")
                : ImmutableMap.of("type", "integer", "minimum", least, "maximum", most));
  }

  public static Shape<Integer> integer(int least, int most) {
    return number(least, most).map(Long::intValue);
  }

  /** One of {@code words}. {@code what} names them in a message, as in "a job's state". */
  public static Shape<String> word(String what, List<String> words) {
    return new Shape<>(
        (node, name) -> {
          String text = scalar(node, name).text();
          if (!words.contains(text)) {
            throw new InputException(null, "\"" + text + "\" is not " + what, choices(text, words));
          }
          return text;
        },
        () -> ImmutableMap.of("enum", words));
  }

  /** A hint that names the word that was meant, or else all that could be. */
  public static String choices(String word, Collection<String> known) {
    String close = Spelling.didYouMean(word, known);
    return close != null ? close : "choose from " + String.join(", ", known);
  }

  /** A list, for which a lone item may stand. */
  public static <T> Shape<ImmutableList<T>> listOf(Shape<T> item) {
    return new Shape<>(
        (node, name) ->
            node instanceof Sequence list
                ? items(list, item, name)
                : ImmutableList.of(item.read(node, name)),
        () -> ImmutableMap.of("anyOf", List.of(item.schema(), strictListOf(item).schema())));
  }

  /** One shape for a mapping, and another for whatever else is written. */
  public static <T> Shape<T> mappingOr(Shape<T> mapping, Shape<T> other) {
    return new Shape<>(
        (node, name) -> (node instanceof Mapping ? mapping : other).read(node, name),
        () -> ImmutableMap.of("anyOf", List.of(other.schema(), mapping.schema())));
  }

  /** A list that must be written as one. */
  public static <T> Shape<ImmutableList<T>> strictListOf(Shape<T> item) {
    return new Shape<>(
        (node, name) -> {
          if (node instanceof Sequence list) {
            return items(list, item, name);
          }
          throw new InputException(
              null, name + " must be a list, not " + node.sort(), "begin each entry with a dash");
        },
        () -> ImmutableMap.of("type", "array", "items", item.schema()));
  }

  private static <T> ImmutableList<T> items(Sequence list, Shape<T> item, String name) {
    ImmutableList.Builder<T> items = ImmutableList.builder();
    for (YamlNode each : list.items()) {
      items.add(item.read(each, "an entry of " + name));
    }
    return items.build();
  }

  /** A mapping whose keys the user chooses. */
  public static <T> Shape<ImmutableMap<Scalar, T>> mapOf(Shape<T> value) {
    return new Shape<>(
        (node, name) -> {
          ImmutableMap.Builder<Scalar, T> values = ImmutableMap.builder();
          for (Pair pair : mapping(node, name).pairs().values()) {
            values.put(pair.key(), value.read(pair.value(), pair.key().text()));
          }
          return values.buildOrThrow();
        },
        () -> ImmutableMap.of("type", "object", "additionalProperties", value.schema()));
  }

  static Mapping mapping(YamlNode node, String name) {
    if (node instanceof Mapping mapping) {
      return mapping;
    }
    throw new InputException(
        node.location(),
        name + " must be a mapping, not " + node.sort(),
        "write KEY: VALUE, with a blank after the colon");
  }
}
