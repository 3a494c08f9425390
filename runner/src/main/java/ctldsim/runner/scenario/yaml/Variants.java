package ctldsim.runner.scenario.yaml;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import ctldsim.common.error.InputException;
import ctldsim.runner.scenario.yaml.YamlNode.Mapping;
import ctldsim.runner.scenario.yaml.YamlNode.Pair;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Mappings of several kinds, each known by the first key of its {@link KeyTable}. */
public final class Variants<T> {
  private record Variant<T>(KeyTable table, Function<Fields, T> builder) {}

  private final String what;
  private final Map<String, Variant<T>> byLeadingKey = new LinkedHashMap<>();

  /** Names the mapping in messages as {@code what}, such as "a step". */
  public Variants(String what) {
    this.what = what;
  }

  public Variants<T> or(KeyTable table, Function<Fields, T> builder) {
    byLeadingKey.put(table.names().get(0), new Variant<>(table, builder));
    return this;
  }

  /** The pair that tells the kind of {@code mapping}. */
  public Pair leadingPair(Mapping mapping) {
    List<Pair> leading = new ArrayList<>();
    for (Pair pair : mapping.pairs().values()) {
      if (byLeadingKey.containsKey(pair.key().text())) {
        leading.add(pair);
      }
    }
    if (leading.isEmpty()) {
      throw kindless(mapping);
    }
    if (leading.size() > 1) {
      throw new InputException(
          leading.get(1).key().location(),
          what
              + " cannot be both "
              + leading.get(0).key().text()
              + " and "
              + leading.get(1).key().text(),
          "make two steps of it, each beginning with a dash");
    }
    return leading.get(0);
  }

  private InputException kindless(Mapping mapping) {
    for (Pair pair : mapping.pairs().values()) {
      if (byLeadingKey.values().stream()
          .noneMatch(variant -> variant.table().names().contains(pair.key().text()))) {
        return KeyTable.unknown(mapping, pair, what, byLeadingKey.keySet());
      }
    }
    return new InputException(
        mapping.location(),
        what + " needs one of the keys " + String.join(", ", byLeadingKey.keySet()));
  }

  public Shape<T> shape() {
    return new Shape<>(
        this::read,
        () ->
            ImmutableMap.of(
                "anyOf",
                byLeadingKey.values().stream().map(each -> each.table().schema()).toList()));
  }

  private T read(YamlNode node, String name) {
    String kind = leadingPair(Shapes.mapping(node, name)).key().text();
    Variant<T> variant = requireNonNull(byLeadingKey.get(kind));
    return variant.builder().apply(variant.table().read(node, name));
  }
}
