package ctldsim.common.conf;

import com.google.common.collect.Lists;
import ctldsim.common.error.InputException;
import ctldsim.common.error.SourceLocation;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.composer.Composer;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.resolver.Resolver;

/**
 * A value in one of Slurm's YAML files. Its scalars are read as {@link Setting}s, with their lines.
 */
final class ConfYaml {
  private final ConfigText file;
  private final List<String> lines;
  private final String key;
  private final Node node;

  private ConfYaml(ConfigText file, List<String> lines, String key, Node node) {
    this.file = file;
    this.lines = lines;
    this.key = key;
    this.node = node;
  }

  static ConfYaml parse(ConfigText file) {
    LoaderOptions options = new LoaderOptions();
    options.setCodePointLimit(ConfLines.MAX_CHARACTERS);
    List<String> lines = file.text().lines().toList();
    try {
      Node root =
          new Composer(
                  new ParserImpl(new StreamReader(file.text()), options), new Resolver(), options)
              .getSingleNode();
      if (root == null) {
        throw new InputException(SourceLocation.of(file.file()), "the file is empty");
      }
      return new ConfYaml(file, lines, "the file", root);
    } catch (MarkedYAMLException malformed) {
      throw new InputException(
          location(file, lines, malformed.getProblemMark().getLine()),
          "this is not YAML: " + malformed.getProblem(),
          "indent with blanks, and quote a host list that stands between { } or [ ]");
    } catch (YAMLException | NumberFormatException malformed) {
      throw new InputException(
          SourceLocation.of(file.file()), "this is not YAML: " + malformed.getMessage());
    }
  }

  private static SourceLocation location(ConfigText file, List<String> lines, int line) {
    return new SourceLocation(
        file.file(),
        file.firstLine() + line,
        line < lines.size() ? lines.get(line).stripTrailing() : "");
  }

  private SourceLocation location() {
    return location(file, lines, node.getStartMark().getLine());
  }

  boolean isScalar() {
    return node instanceof ScalarNode;
  }

  /**
   * Whether it is neither {@code false} nor {@code {}}, as which scontrol prints what is not set.
   */
  boolean isOn() {
    return isScalar() ? setting().flag() : !pairs().isEmpty();
  }

  Setting setting() {
    if (!(node instanceof ScalarNode scalar)) {
      throw new InputException(location(), key + " must be one value, not a list or a mapping");
    }
    return new Setting(key, scalar.getValue(), location());
  }

  List<ConfYaml> items() {
    if (!(node instanceof SequenceNode list)) {
      throw new InputException(location(), key + " must be a list", "begin each entry with a dash");
    }
    return Lists.transform(list.getValue(), item -> new ConfYaml(file, lines, key, item));
  }

  List<ConfYaml> items(String name) {
    return get(name).map(ConfYaml::items).orElse(List.of());
  }

  /** The value of a key, unless that is missing or null. */
  Optional<ConfYaml> get(String name) {
    return pairs().stream()
        .filter(
            pair -> keyOf(pair).hasValue(name) && !pair.getValueNode().getTag().equals(Tag.NULL))
        .findFirst()
        .map(pair -> new ConfYaml(file, lines, name, pair.getValueNode()));
  }

  Optional<Setting> setting(String name) {
    return get(name).map(ConfYaml::setting).filter(setting -> !setting.value().isEmpty());
  }

  Setting required(String name) {
    return setting(name)
        .orElseThrow(() -> new InputException(location(), "this entry has no " + name));
  }

  boolean flag(String name) {
    return setting(name).map(Setting::flag).orElse(false);
  }

  /** Refuses a key that is repeated, or not among {@code names}, which have blanks between them. */
  void allowOnly(String names) {
    Vocabulary allowed = new Vocabulary().add(KeyClass.MODELLED, names);
    Set<Vocabulary.Word> seen = new HashSet<>();
    for (NodeTuple pair : pairs()) {
      Setting written = keyOf(pair);
      if (!seen.add(allowed.keyOf(written.withKey(written.value())))) {
        throw written.refusal(
            "the key " + written.value() + " is given twice",
            "if a new entry of a list begins here, put a dash before it");
      }
    }
  }

  private Setting keyOf(NodeTuple pair) {
    return new ConfYaml(file, lines, "a key", pair.getKeyNode()).setting();
  }

  private List<NodeTuple> pairs() {
    if (!(node instanceof MappingNode mapping)) {
      throw new InputException(location(), "keys with values are expected here, in " + key);
    }
    return mapping.getValue();
  }
}
