package ctldsim.runner.shell;

import com.google.common.collect.ImmutableMap;
import ctldsim.common.error.InputException;
import ctldsim.common.format.Durations;
import ctldsim.runner.scenario.ScenarioStep;
import ctldsim.runner.scenario.read.StepFormat;
import ctldsim.runner.scenario.yaml.SourceText;
import ctldsim.runner.scenario.yaml.YamlNode;
import ctldsim.runner.scenario.yaml.YamlReader;
import ctldsim.runner.scenario.yaml.YamlText;

/**
 * A step that was made in the shell.
 *
 * @param typed the line that made it
 * @param keys the step as a scenario writes it, without a command's result
 */
record ShellStep(String typed, ImmutableMap<String, Object> keys) {
  /** The name under which a mistake in a typed step is found. */
  static final String SOURCE = "(typed)";

  static ShellStep advance(String typed, long seconds) {
    return new ShellStep(typed, ImmutableMap.of("advance", Durations.format(seconds)));
  }

  /** Reads a step that is typed as a file would have it. */
  static ShellStep ofYaml(String typed, String yaml) {
    YamlNode node = YamlReader.read(new SourceText(SOURCE, yaml));
    if (!(node instanceof YamlNode.Mapping mapping)) {
      throw new InputException(
          null, "this is not a step", "write it like {run: sinfo, user: user1}");
    }
    return new ShellStep(typed, YamlText.plain(mapping));
  }

  /** The step, read from the very text that would be saved. */
  ScenarioStep step() {
    SourceText source = new SourceText(SOURCE, YamlText.of(keys));
    return StepFormat.read(YamlReader.read(source), source);
  }
}
