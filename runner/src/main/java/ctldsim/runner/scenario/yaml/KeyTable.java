package ctldsim.runner.scenario.yaml;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import ctldsim.common.error.InputException;
import ctldsim.runner.scenario.yaml.YamlNode.Mapping;
import ctldsim.runner.scenario.yaml.YamlNode.Pair;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The keys that one sort of mapping may have. */
public final class KeyTable {
  private final String what;
  private final ImmutableList<Key<?>> keys;
  private final ImmutableList<String> names;
  private final int required;

  private KeyTable(String what, List<Key<?>> keys, int required) {
    this.what = what;
    this.keys = ImmutableList.copyOf(keys);
    this.names = ImmutableList.copyOf(Lists.transform(keys, Key::name));
    this.required = required;
  }

  /** A table of optional keys. {@code what} names the mapping in a message, as in "a GPU". */
  public static KeyTable of(String what, Key<?>... keys) {
    return new KeyTable(what, Arrays.asList(keys), 0);
  }

  /** This table, in which the first {@code count} keys must be given. */
  public KeyTable requiring(int count) {
    return new KeyTable(what, keys, count);
  }

  public KeyTable with(Key<?>... more) {
    return new KeyTable(
        what, ImmutableList.<Key<?>>builder().addAll(keys).add(more).build(), required);
  }

  ImmutableList<String> names() {
    return names;
  }

  /** The shape of such a mapping, which {@code builder} turns into a value. */
  public <T> Shape<T> as(Function<Fields, T> builder) {
    return new Shape<>((node, name) -> builder.apply(read(node, name)), this::schema);
  }

  /** Checks the keys of {@code node}, which is the value of {@code name}. */
  public Fields read(YamlNode node, String name) {
    Mapping mapping = Shapes.mapping(node, name);
    for (Pair pair : mapping.pairs().values()) {
      if (!names.contains(pair.key().text())) {
        throw unknown(mapping, pair, what, names);
      }
    }
    for (Key<?> key : keys.subList(0, required)) {
      if (!mapping.pairs().containsKey(key.name())) {
        throw new InputException(
            mapping.location(),
            what + " needs the key " + key.name(),
            key.name() + ": " + key.help());
      }
    }
    return new Fields(mapping);
  }

  static InputException unknown(Mapping mapping, Pair pair, String what, Collection<String> known) {
    String key = pair.key().text();
    boolean cutAtComma = mapping.flow() && pair.value().brief().isEmpty();
    return new InputException(
        pair.key().location(),
        what + " has no key \"" + key + "\"",
        cutAtComma
            ? "inside { }, put a blank after each colon, and quotes around text with a comma"
            : Shapes.choices(key, known));
  }

  public Map<String, Object> schema() {
    Map<String, Object> properties = new LinkedHashMap<>();
    for (Key<?> key : keys) {
      properties.put(key.name(), key.shape().stating("description", key.help()).schema());
    }
    Map<String, Object> schema = new LinkedHashMap<>();
    schema.put("type", "object");
    if (required > 0) {
      schema.put("required", names.subList(0, required));
    }
    schema.put("additionalProperties", false);
    schema.put("properties", properties);
    return schema;
  }
}
