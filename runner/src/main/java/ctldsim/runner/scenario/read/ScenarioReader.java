package ctldsim.runner.scenario.read;

import static ctldsim.runner.scenario.yaml.Shapes.TEXT;

import com.google.common.collect.ImmutableList;
import ctldsim.common.error.InputException;
import ctldsim.runner.scenario.Scenario;
import ctldsim.runner.scenario.ScenarioStep;
import ctldsim.runner.scenario.yaml.Fields;
import ctldsim.runner.scenario.yaml.Key;
import ctldsim.runner.scenario.yaml.KeyTable;
import ctldsim.runner.scenario.yaml.Shapes;
import ctldsim.runner.scenario.yaml.SourceText;
import ctldsim.runner.scenario.yaml.YamlNode;
import ctldsim.runner.scenario.yaml.YamlReader;
import ctldsim.simulation.ClusterSetup;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/** Reads scenario files. Whatever is wrong with one is an {@link InputException}. */
public final class ScenarioReader {
  private static final Key<String> NAME =
      new Key<>("name", TEXT, "what the story shows, on one line");
  private static final Key<String> DESCRIPTION =
      new Key<>("description", TEXT, "more text for people");
  private static final Key<ImmutableList<String>> TAGS =
      new Key<>("tags", Values.WORDS, "words for --tag to select");
  private static final Key<String> RECORDED =
      new Key<>("recorded", Values.NAME, "the real Slurm that produced the expected output");
  private static final Key<String> KNOWN_DIFFERENCE =
      new Key<>("known_difference", Values.NAME, "why the simulator fails this file");
  private static final Key<ImmutableList<YamlNode>> STEPS =
      new Key<>("steps", Shapes.strictListOf(StepFormat.UNREAD), "the story");

  private static final KeyTable TOP =
      ClusterFormat.addedTo(
              KeyTable.of("a scenario", NAME, DESCRIPTION, TAGS, RECORDED, KNOWN_DIFFERENCE))
          .with(STEPS);

  private final HostFiles host;

  public ScenarioReader(HostFiles host) {
    this.host = host;
  }

  /** The JSON Schema of a scenario file, made from the tables that read one. */
  public static Map<String, Object> schema() {
    Map<String, Object> schema = new LinkedHashMap<>();
    schema.put("$schema", "http://json-schema.org/draft-07/schema#");
    schema.put("title", "A ctldsim scenario");
    schema.putAll(TOP.schema());
    return schema;
  }

  public Scenario read(Path file) {
    return read(file, HostFiles.read(file));
  }

  /** Reads {@code text} as if it lay in {@code file}. */
  public Scenario read(Path file, String text) {
    SourceText source = new SourceText(file.toString(), text);
    Fields fields = top(source);
    fields.find(DESCRIPTION); // Only people read it, but it must be text.
    ClusterSetup cluster = ClusterFormat.read(fields, folderOf(file), host);
    if (!fields.has(STEPS)) {
      throw new InputException(
          fields.location(),
          "the scenario has no steps",
          "add steps, with entries like \"- run: sinfo\"");
    }
    ImmutableList.Builder<ScenarioStep> steps = ImmutableList.builder();
    for (YamlNode step : fields.get(STEPS)) {
      steps.add(StepFormat.read(step, source));
    }
    return new Scenario(
        source.file(),
        fields
            .find(NAME)
            .map(String::strip)
            .filter(name -> !name.isEmpty())
            .orElse(String.valueOf(file.getFileName())),
        fields.find(TAGS).orElse(ImmutableList.of()),
        fields.find(RECORDED),
        fields.find(KNOWN_DIFFERENCE),
        cluster,
        steps.build());
  }

  /** Reads everything but the steps, which the file need not have. */
  ClusterSetup readCluster(Path file, String text) {
    return ClusterFormat.read(top(new SourceText(file.toString(), text)), folderOf(file), host);
  }

  /** The steps of a scenario as they are written, for whoever edits the file. */
  public static ImmutableList<YamlNode> writtenSteps(SourceText source) {
    return top(source).get(STEPS);
  }

  private static Fields top(SourceText source) {
    YamlNode root = YamlReader.read(source);
    if (root instanceof YamlNode.Scalar scalar && scalar.text().contains("NodeName=")) {
      throw new InputException(
          root.location(),
          "this looks like a slurm.conf, not a scenario",
          "name its folder with the key conf of a scenario");
    }
    return TOP.read(root, "a scenario");
  }

  static Path folderOf(Path file) {
    return Objects.requireNonNullElse(file.getParent(), Path.of(""));
  }
}
