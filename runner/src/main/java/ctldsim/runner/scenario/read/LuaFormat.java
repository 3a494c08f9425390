package ctldsim.runner.scenario.read;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import ctldsim.common.process.ScriptAnswers;
import ctldsim.runner.scenario.yaml.Fields;
import ctldsim.runner.scenario.yaml.Key;
import ctldsim.runner.scenario.yaml.KeyTable;
import ctldsim.runner.scenario.yaml.Shape;
import ctldsim.runner.scenario.yaml.Shapes;
import ctldsim.runner.scenario.yaml.YamlNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The key {@code lua}: what job_submit.lua is told when it reaches for its host. */
final class LuaFormat {
  private static final Key<String> STDOUT =
      new Key<>("stdout", Shapes.TEXT, "what it prints; nothing by default");
  private static final Key<Integer> EXIT =
      new Key<>("exit", Shapes.integer(0, 255), "its exit status; 0 by default");
  private static final Shape<ScriptAnswers.Answer> ANSWER =
      KeyTable.of("an answer", STDOUT, EXIT)
          .as(
              keys ->
                  new ScriptAnswers.Answer(
                      keys.find(STDOUT).orElse(""), keys.find(EXIT).orElse(0)));

  private static final Key<ImmutableMap<YamlNode.Scalar, ScriptAnswers.Answer>> COMMANDS =
      new Key<>(
          "commands",
          Shapes.mapOf(ANSWER),
          "command of io.popen or os.execute to its answer; [..] is any text");
  private static final Key<ImmutableList<String>> MISSING =
      new Key<>("missing_files", Shapes.listOf(Shapes.TEXT), "paths that do not exist");
  private static final Key<ImmutableList<String>> DISCARDED =
      new Key<>(
          "discarded_files",
          Shapes.listOf(Shapes.TEXT),
          "paths that may be written, and keep nothing");

  static final Key<Fields> KEY =
      new Key<>(
          "lua",
          KeyTable.of("lua", COMMANDS, MISSING, DISCARDED).as(keys -> keys),
          "what job_submit.lua is told when it reaches for its host");

  private LuaFormat() {}

  /** A scenario's own answers come before those of its {@code base}. */
  static ScriptAnswers read(Fields scenario, ScriptAnswers base) {
    return scenario
        .find(KEY)
        .map(
            keys ->
                new ScriptAnswers(
                    commands(keys, base),
                    joined(keys, MISSING, base.missingFiles()),
                    joined(keys, DISCARDED, base.discardedFiles())))
        .orElse(base);
  }

  private static ImmutableMap<String, ScriptAnswers.Answer> commands(
      Fields keys, ScriptAnswers base) {
    Map<String, ScriptAnswers.Answer> commands = new LinkedHashMap<>();
    keys.find(COMMANDS)
        .orElse(ImmutableMap.of())
        .forEach((command, answer) -> commands.put(command.text(), answer));
    base.commands().forEach(commands::putIfAbsent);
    return ImmutableMap.copyOf(commands);
  }

  private static ImmutableList<String> joined(
      Fields keys, Key<ImmutableList<String>> key, List<String> inherited) {
    return ImmutableList.copyOf(
        Iterables.concat(keys.find(key).orElse(ImmutableList.of()), inherited));
  }
}
