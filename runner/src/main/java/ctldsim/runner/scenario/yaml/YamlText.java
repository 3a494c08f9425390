package ctldsim.runner.scenario.yaml;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/** Writes a scenario as a person would: a step to a line, with its condition in braces. */
public final class YamlText {
  /** How deep a condition lies: under the document, its steps and one step. */
  private static final int CONDITION_DEPTH = 3;

  private YamlText() {}

  /** The document, from maps, lists, text and numbers. */
  public static String of(Map<String, ?> document) {
    DumperOptions options = new DumperOptions();
    options.setSplitLines(false);
    options.setIndicatorIndent(2);
    options.setIndentWithIndicator(true);
    options.setMaxSimpleKeyLength(1_000);
    StringWriter text = new StringWriter();
    new Yaml(options).serialize(node(document, 0), text);
    return text.toString();
  }

  /** A mapping that was read, in the form in which it can be written again. */
  public static ImmutableMap<String, Object> plain(YamlNode.Mapping mapping) {
    return ImmutableMap.copyOf(
        Maps.transformValues(mapping.pairs(), pair -> plainValue(pair.value())));
  }

  private static Object plainValue(YamlNode node) {
    if (node instanceof YamlNode.Mapping mapping) {
      return plain(mapping);
    }
    return node instanceof YamlNode.Sequence list
        ? Lists.transform(list.items(), YamlText::plainValue)
        : ((YamlNode.Scalar) node).text();
  }

  private static Node node(Object value, int depth) {
    if (value instanceof Map<?, ?> map) {
      List<NodeTuple> entries = new ArrayList<>();
      map.forEach(
          (key, item) -> entries.add(new NodeTuple(node(key, depth), node(item, depth + 1))));
      return new MappingNode(Tag.MAP, entries, style(depth >= CONDITION_DEPTH));
    }
    if (value instanceof List<?> list) {
      List<Node> items = list.stream().map(item -> node(item, depth + 1)).toList();
      return new SequenceNode(
          Tag.SEQ, items, style(items.stream().allMatch(ScalarNode.class::isInstance)));
    }
    String text = value.toString();
    return new ScalarNode(
        value instanceof Number ? Tag.INT : value instanceof Boolean ? Tag.BOOL : Tag.STR,
        text,
        null,
        null,
        text.contains("\n") ? DumperOptions.ScalarStyle.LITERAL : DumperOptions.ScalarStyle.PLAIN);
  }

  private static DumperOptions.FlowStyle style(boolean onOneLine) {
    return onOneLine ? DumperOptions.FlowStyle.FLOW : DumperOptions.FlowStyle.BLOCK;
  }
}
