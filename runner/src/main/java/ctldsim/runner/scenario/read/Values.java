package ctldsim.runner.scenario.read;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import ctldsim.common.conf.ConfigText;
import ctldsim.common.error.InputException;
import ctldsim.common.format.Durations;
import ctldsim.nodesim.machine.MachineState;
import ctldsim.runner.scenario.yaml.Shape;
import ctldsim.runner.scenario.yaml.Shapes;
import ctldsim.runner.scenario.yaml.YamlNode.Scalar;
import java.util.Arrays;
import java.util.List;

/** Shapes that several parts of the format share. */
final class Values {
  /** The text of a file, which knows its place in the scenario. */
  static final Shape<ConfigText> FILE_TEXT = Shapes.SCALAR.map(Values::fileText);

  static final Shape<String> NAME =
      new Shape<>(
          (node, key) -> {
            String text = Shapes.TEXT.read(node, key);
            if (text.isBlank()) {
              throw new InputException(key + " is empty");
            }
            return text;
          },
          () -> ImmutableMap.of("type", List.of("string", "number"), "minLength", 1));

  static final Shape<ImmutableList<String>> WORDS = Shapes.listOf(NAME);

  static final Shape<Long> DURATION = duration("").map(Durations::parse);

  static final Shape<MachineState> MACHINE_STATE =
      constant("a machine's state", MachineState.values());

  private Values() {}

  /** One of an enum's constants, written like {@code best-effort}. */
  static <E extends Enum<E>> Shape<E> constant(String what, E[] constants) {
    List<String> words =
        Arrays.stream(constants)
            .map(each -> Ascii.toLowerCase(each.name()).replace('_', '-'))
            .toList();
    return Shapes.word(what, words).map(word -> constants[words.indexOf(word)]);
  }

  /** Text that the schema takes if it is a duration, or one of the {@code alternatives}. */
  static Shape<String> duration(String alternatives) {
    return NAME.stating("pattern", "^(?:" + Durations.FORM + alternatives + ")$");
  }

  private static ConfigText fileText(Scalar scalar) {
    return new ConfigText(scalar.text(), scalar.location().file(), scalar.firstTextLine());
  }
}
