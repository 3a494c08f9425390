package ctldsim.runner.scenario.read;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static ctldsim.runner.scenario.yaml.Shapes.TEXT;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import ctldsim.common.error.InputException;
import ctldsim.common.error.SourceLocation;
import ctldsim.runner.scenario.Scenario;
import ctldsim.runner.scenario.ScenarioStep;
import ctldsim.runner.scenario.SetupSteps;
import ctldsim.runner.scenario.yaml.Fields;
import ctldsim.runner.scenario.yaml.Key;
import ctldsim.runner.scenario.yaml.KeyTable;
import ctldsim.runner.scenario.yaml.Shapes;
import ctldsim.runner.scenario.yaml.SourceText;
import ctldsim.runner.scenario.yaml.YamlNode;
import ctldsim.runner.scenario.yaml.YamlReader;
import ctldsim.simulation.ClusterSetup;
import ctldsim.simulation.ClusterSetupBuilder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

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

  private static final Key<ImmutableList<YamlNode>> SETUP =
      new Key<>(
          "setup",
          Shapes.strictListOf(StepFormat.UNREAD),
          "steps that prepare the cluster, played wherever the file serves as one");
  private static final Key<YamlNode.Scalar> CLUSTER =
      new Key<>(
          "cluster",
          Shapes.SCALAR,
          "another scenario, whose cluster and setup this one starts from");
  private static final int LONGEST_CHAIN = 20;
  private static final KeyTable TOP =
      ClusterFormat.addedTo(
              KeyTable.of(
                  "a scenario", NAME, DESCRIPTION, TAGS, RECORDED, KNOWN_DIFFERENCE, CLUSTER))
          .with(SETUP, STEPS);

  /** One of the files that a chain of {@code cluster} keys leads through. */
  public record Link(Path file, SourceText source, Fields fields) {}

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
    String description = fields.find(DESCRIPTION).orElse("").strip();
    ClusterSetup cluster = clusterOf(new Link(file, source, fields), Optional.empty());
    if (!fields.has(STEPS)) {
      throw new InputException(
          fields.location(),
          "the scenario has no steps",
          "add steps, with entries like \"- run: sinfo\"");
    }
    return new Scenario(
        source.file(),
        fields
            .find(NAME)
            .map(String::strip)
            .filter(name -> !name.isEmpty())
            .orElse(String.valueOf(file.getFileName())),
        description,
        fields.find(TAGS).orElse(ImmutableList.of()),
        fields.find(RECORDED),
        fields.find(KNOWN_DIFFERENCE),
        cluster,
        steps(fields.get(STEPS), source));
  }

  /** Reads everything but the steps, which the file need not have. */
  ClusterSetup readCluster(Path file, String text) {
    Link link = link(file, text);
    boolean hasSteps =
        link.fields().has(STEPS)
            && requireNonNull(link.fields().mapping().pairs().get(STEPS.name())).value()
                instanceof YamlNode.Sequence;
    return clusterOf(
        link,
        hasSteps
            ? ClusterChanges.firstAmong(link.fields().get(STEPS), link.source())
            : Optional.empty());
  }

  private ClusterSetup clusterOf(Link scenario, Optional<SourceLocation> unplayed) {
    ClusterSetup cluster = ClusterSetup.of(name -> Optional.empty()).build();
    ImmutableList.Builder<ScenarioStep> setup = ImmutableList.builder();
    for (Link link : chainTo(scenario)) {
      cluster = ClusterFormat.read(link.fields(), ConfFolder.around(link.file()), host, cluster);
      setup.addAll(steps(link.fields().find(SETUP).orElse(ImmutableList.of()), link.source()));
    }
    return ClusterSetupBuilder.builder(cluster)
        .preparation(new SetupSteps(setup.build(), unplayed))
        .build();
  }

  private static ImmutableList<ScenarioStep> steps(List<YamlNode> written, SourceText source) {
    return written.stream().map(step -> StepFormat.read(step, source)).collect(toImmutableList());
  }

  /** The scenarios that make the cluster of {@code file}, which is the last of them. */
  public List<Link> chainTo(Path file) {
    return chainTo(link(file, HostFiles.read(file)));
  }

  private List<Link> chainTo(Link last) {
    List<Link> chain = Lists.newArrayList(last);
    for (Link at = last; at.fields().has(CLUSTER); chain.add(at)) {
      YamlNode.Scalar name = at.fields().get(CLUSTER);
      Path file = namedBy(name, ConfFolder.around(at.file()));
      if (chain.size() > LONGEST_CHAIN
          || chain.stream().anyMatch(known -> HostFiles.isSame(known.file(), file))) {
        throw new InputException(
            name.location(),
            chain.size() > LONGEST_CHAIN
                ? "cluster leads through more than " + LONGEST_CHAIN + " files"
                : "cluster leads in a circle, back to " + file.normalize(),
            "the first scenario of the chain must have conf or files, and no cluster");
      }
      at = link(file, HostFiles.read(file));
    }
    return Lists.reverse(chain);
  }

  private Path namedBy(YamlNode.Scalar name, Path folder) {
    Path file = Values.NAME.map(text -> host.resolve(folder, text)).read(name, CLUSTER.name());
    if (!Files.isRegularFile(file) || !ScenarioFiles.hasScenarioName(file)) {
      throw new InputException(
          name.location(),
          file.normalize() + (Files.exists(file) ? " is not a scenario" : " does not exist"),
          "cluster names a scenario, relative to this one; conf names a slurm.conf or its folder");
    }
    return file;
  }

  private static Link link(Path file, String text) {
    SourceText source = new SourceText(file.toString(), text);
    return new Link(file, source, top(source));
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
}
