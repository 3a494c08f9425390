package ctldsim.runner.shell;

import ctldsim.common.error.InputException;
import ctldsim.runner.scenario.Action;
import ctldsim.runner.scenario.ScenarioStep;
import ctldsim.runner.scenario.read.StepFormat;
import ctldsim.runner.scenario.write.StepWriter;
import ctldsim.runner.scenario.yaml.SourceText;
import ctldsim.runner.scenario.yaml.YamlNode;
import ctldsim.runner.scenario.yaml.YamlReader;
import ctldsim.runner.scenario.yaml.YamlText;
import java.util.Collections;

/**
 * A step that was made in the shell. Each passes through the reader of scenarios, so that the shell
 * takes nothing that a saved file could not hold.
 *
 * @param typed the line that made it
 */
record ShellStep(String typed, ScenarioStep step) {
  /** The name under which a mistake in a typed step is found. */
  static final String SOURCE = "(typed)";

  static ShellStep of(String typed, Action action) {
    return ofYaml(typed, YamlText.of(StepWriter.keysOf(action)));
  }

  /** Reads a step that has one key, such as {@code advance} with {@code 90s}. */
  static ShellStep ofKey(String typed, String key, String value) {
    return ofYaml(typed, YamlText.of(Collections.singletonMap(key, value)));
  }

  /** Reads a step that is typed as a file would have it. */
  static ShellStep ofYaml(String typed, String yaml) {
    SourceText source = new SourceText(SOURCE, yaml);
    if (!(YamlReader.read(source) instanceof YamlNode.Mapping mapping)) {
      throw new InputException(
          null, "this is not a step", "write it like {run: sinfo, user: user1}");
    }
    return new ShellStep(typed, StepFormat.read(mapping, source));
  }

  Action action() {
    return step.action();
  }
}
