package ctldsim.runner.scenario.read;

import static ctldsim.runner.scenario.yaml.Shapes.FLAG;
import static ctldsim.runner.scenario.yaml.Shapes.TEXT;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import ctldsim.common.conf.ConfigText;
import ctldsim.common.error.InputException;
import ctldsim.common.format.Durations;
import ctldsim.common.process.User;
import ctldsim.runner.scenario.Action;
import ctldsim.runner.scenario.Action.Switch;
import ctldsim.runner.scenario.Condition;
import ctldsim.runner.scenario.ExpectedResult;
import ctldsim.runner.scenario.ExpectedText;
import ctldsim.runner.scenario.ScenarioStep;
import ctldsim.runner.scenario.yaml.Fields;
import ctldsim.runner.scenario.yaml.Key;
import ctldsim.runner.scenario.yaml.KeyTable;
import ctldsim.runner.scenario.yaml.Shape;
import ctldsim.runner.scenario.yaml.Shapes;
import ctldsim.runner.scenario.yaml.SourceText;
import ctldsim.runner.scenario.yaml.Variants;
import ctldsim.runner.scenario.yaml.YamlNode;
import ctldsim.runner.scenario.yaml.YamlNode.Mapping;
import ctldsim.runner.scenario.yaml.YamlNode.Pair;
import ctldsim.runner.scenario.yaml.YamlNode.Scalar;
import ctldsim.simulation.CommandLine;
import java.util.List;
import java.util.OptionalLong;

/** The kinds of step, with the keys of each. */
public final class StepFormat {
  private static final String CONTROLLER = "controller";

  private static final Shape<ImmutableList<String>> COMMAND = Shapes.SCALAR.map(StepFormat::words);
  private static final Shape<YamlNode> CONDITION =
      new Shape<>(
          (node, name) -> node,
          () ->
              ImmutableMap.of(
                  "anyOf",
                  List.of(ImmutableMap.of("type", "string"), ConditionFormat.SHAPE.schema())));

  private static final Key<String> USER =
      new Key<>("user", Values.NAME, "who runs the command; root by default");
  private static final Key<Integer> EXIT =
      new Key<>("exit", Shapes.integer(0, 255), "the exit status; 0 by default");
  private static final Key<ExpectedText> STDOUT =
      new Key<>(
          "stdout",
          TEXT.map(ExpectedText::of),
          "the whole of stdout; [..] and a line ... are wildcards");
  private static final Key<ExpectedText> STDERR =
      new Key<>("stderr", TEXT.map(ExpectedText::of), "the whole of stderr");
  private static final Key<ImmutableList<String>> CONTAINS =
      new Key<>("contains", Shapes.listOf(TEXT), "fragments, each found somewhere in stdout");
  private static final Key<ImmutableList<String>> STDERR_CONTAINS =
      new Key<>(
          "stderr_contains", Shapes.listOf(TEXT), "fragments, each found somewhere in stderr");
  private static final ImmutableList<Key<?>> RESULT =
      ImmutableList.of(EXIT, STDOUT, STDERR, CONTAINS, STDERR_CONTAINS);

  private static final Key<ImmutableList<String>> RUN =
      new Key<>("run", COMMAND, "run this command and check its result");
  private static final Key<Boolean> BACKGROUND =
      new Key<>("background", FLAG, "go on without waiting for it");
  private static final Key<Long> RUNTIME =
      new Key<>("runtime", Values.DURATION, "how long a script works that cannot be interpreted");
  private static final Key<YamlNode> EXPECT = new Key<>("expect", CONDITION, "this holds now");
  private static final Key<YamlNode> AWAIT =
      new Key<>("await", CONDITION, "let time pass until this holds");
  private static final Key<Long> WITHIN =
      new Key<>("within", Values.DURATION, "fail if it does not hold by then; 10m by default");
  private static final Key<Long> AFTER =
      new Key<>("after", Values.DURATION, "fail if it holds sooner");
  private static final Key<Long> ADVANCE =
      new Key<>("advance", Values.DURATION, "let this much time pass");
  private static final Key<String> STOP =
      new Key<>("stop", Values.NAME, "controller, or a host list of machines that vanish");
  private static final Key<String> START =
      new Key<>("start", Values.NAME, "controller, or a host list of machines that boot at once");
  private static final Key<String> RESTART =
      new Key<>("restart", Values.NAME, "controller, or a host list whose slurmd restarts");
  private static final Key<String> HANG =
      new Key<>("hang", Values.NAME, "a host list of machines that stay on, but answer nothing");
  private static final Key<String> CONTINUE =
      new Key<>("continue", Values.NAME, "a host list of hung machines that go on");
  private static final Key<String> DELAY =
      new Key<>("delay", Values.NAME, "a host list whose messages to the controller are held back");
  private static final Key<String> REPEAT =
      new Key<>("repeat", Values.NAME, "a host list whose messages to the controller arrive twice");
  private static final Key<Long> FOR = new Key<>("for", Values.DURATION, "for how long from now");
  private static final Key<Long> LAG =
      new Key<>("lag", Values.DURATION, "how much later the copy arrives; 0 by default");
  private static final Key<Boolean> CLEAN =
      new Key<>("clean", FLAG, "start the controller without its saved state");
  private static final Key<String> WRITE = new Key<>("write", Values.NAME, "replace this file");
  private static final Key<ConfigText> NEW_TEXT =
      new Key<>("text", Values.FILE_TEXT, "the file's new text");
  private static final Key<String> SAY = new Key<>("say", TEXT, "narration for a reader");

  private static final Variants<Action> KINDS =
      new Variants<Action>("a step")
          .or(withCommand(kind(RUN, BACKGROUND, RUNTIME)), StepFormat::run)
          .or(withCommand(kind(EXPECT)), fields -> new Action.Expect(condition(fields, EXPECT)))
          .or(withCommand(kind(AWAIT, WITHIN, AFTER)), StepFormat::await)
          .or(kind(ADVANCE), fields -> new Action.Advance(fields.get(ADVANCE)))
          .or(kind(STOP), fields -> switching(fields, STOP, Switch.STOP))
          .or(kind(START, CLEAN), fields -> switching(fields, START, Switch.START))
          .or(kind(RESTART, CLEAN), fields -> switching(fields, RESTART, Switch.RESTART))
          .or(kind(HANG), fields -> new Action.SwitchMachines(Switch.HANG, fields.get(HANG)))
          .or(
              kind(CONTINUE),
              fields -> new Action.SwitchMachines(Switch.CONTINUE, fields.get(CONTINUE)))
          .or(
              kind(DELAY, FOR).requiring(2),
              fields -> new Action.Delay(fields.get(DELAY), fields.get(FOR)))
          .or(
              kind(REPEAT, FOR, LAG).requiring(2),
              fields ->
                  new Action.Repeat(
                      fields.get(REPEAT), fields.get(FOR), fields.find(LAG).orElse(0L)))
          .or(
              kind(WRITE, NEW_TEXT).requiring(2),
              fields -> new Action.Write(fields.get(WRITE), fields.get(NEW_TEXT)))
          .or(kind(SAY), fields -> new Action.Say(fields.get(SAY)));

  /** Leaves a step as YAML, since {@link #read} needs its file's text as well. */
  static final Shape<YamlNode> UNREAD =
      new Shape<>((node, name) -> node, () -> KINDS.shape().schema());

  private StepFormat() {}

  private static KeyTable kind(Key<?> leading, Key<?>... others) {
    return KeyTable.of("a step with " + leading.name(), leading).with(others).requiring(1);
  }

  private static KeyTable withCommand(KeyTable table) {
    return table.with(USER, EXIT, STDOUT, STDERR, CONTAINS, STDERR_CONTAINS);
  }

  /** Reads one step, which is written in {@code source}. */
  public static ScenarioStep read(YamlNode node, SourceText source) {
    if (!(node instanceof Mapping mapping)) {
      throw new InputException(
          node.location(),
          "a step must be a mapping, not " + node.sort(),
          "begin it with its kind, a colon and a blank, as in \"- run: squeue\"");
    }
    Action action = KINDS.shape().read(mapping, "a step");
    Pair leading = KINDS.leadingPair(mapping);
    return new ScenarioStep(
        node.location(),
        leading.key().text() + ": " + leading.value().brief(),
        source.linesOf(node),
        action);
  }

  private static Action run(Fields fields) {
    boolean background = fields.find(BACKGROUND).orElse(false);
    if (background) {
      RESULT.forEach(key -> fields.forbid(key, "cannot be checked of a command in the background"));
    }
    return new Action.Run(command(fields, fields.get(RUN)), result(fields), background);
  }

  private static Action await(Fields fields) {
    long after = fields.find(AFTER).orElse(0L);
    long within = fields.find(WITHIN).orElse(Action.Await.DEFAULT_WITHIN);
    if (after > within) {
      throw new InputException(
          fields.location(),
          "nothing can hold after "
              + Durations.format(after)
              + " and within "
              + Durations.format(within),
          "give a longer within");
    }
    return new Action.Await(condition(fields, AWAIT), after, within);
  }

  private static Condition condition(Fields fields, Key<YamlNode> key) {
    YamlNode node = fields.get(key);
    if (node instanceof Scalar) {
      return new Condition.OfCommand(
          command(fields, COMMAND.read(node, key.name())), result(fields));
    }
    String why = "belongs to a command, and this condition is not one";
    fields.forbid(USER, why);
    RESULT.forEach(result -> fields.forbid(result, why));
    return ConditionFormat.SHAPE.read(node, key.name());
  }

  private static Action switching(Fields fields, Key<String> key, Switch change) {
    String target = fields.get(key);
    if (target.equals(CONTROLLER)) {
      return new Action.SwitchController(change, fields.find(CLEAN).orElse(false));
    }
    fields.forbid(CLEAN, "is for the controller, not for machines");
    return new Action.SwitchMachines(change, target);
  }

  private static CommandLine command(Fields fields, ImmutableList<String> words) {
    return new CommandLine(
        words,
        fields.find(USER).orElse(User.ROOT.name()),
        fields.find(RUNTIME).map(OptionalLong::of).orElse(OptionalLong.empty()));
  }

  private static ExpectedResult result(Fields fields) {
    return new ExpectedResult(
        fields.find(EXIT).orElse(0),
        fields.find(STDOUT),
        fields.find(STDERR),
        fields.find(CONTAINS).orElse(ImmutableList.of()),
        fields.find(STDERR_CONTAINS).orElse(ImmutableList.of()));
  }

  private static ImmutableList<String> words(Scalar line) {
    try {
      return CommandLine.split(line.text());
    } catch (InputException problem) {
      if (!line.block() && line.location().text().contains(line.text() + " #")) {
        throw new InputException(
            null,
            problem.problem(),
            "YAML takes \" #\" for the start of a comment: put double quotes around the whole command");
      }
      throw problem;
    }
  }
}
