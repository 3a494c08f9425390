package ctldsim.runner.scenario.write;

import com.google.common.base.Ascii;
import com.google.common.collect.Range;
import ctldsim.common.format.Durations;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.process.User;
import ctldsim.runner.scenario.Condition;
import ctldsim.runner.scenario.ExpectedResult;
import ctldsim.runner.scenario.ExpectedText;
import ctldsim.simulation.CommandLine;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Turns a condition into the keys of an {@code expect} or {@code await} step. */
final class ConditionWriter implements Condition.Tester<Map<String, Object>> {
  private static final int MOST_DECIMALS = 9;

  /** Keys in the order in which they were put. A null value leaves its key out. */
  private static final class Keys {
    final Map<String, Object> map = new LinkedHashMap<>();

    Keys put(String key, @Nullable Object value) {
      if (value != null) {
        map.put(key, value);
      }
      return this;
    }

    <T> Keys putUnless(String key, T value, Predicate<T> isDefault) {
      return isDefault.test(value) ? this : put(key, value);
    }
  }

  private final String stepKey;

  private ConditionWriter(String stepKey) {
    this.stepKey = stepKey;
  }

  static Map<String, Object> keysOf(String stepKey, Condition condition) {
    return condition.testBy(new ConditionWriter(stepKey));
  }

  /** A command under {@code stepKey}, and beside it who runs it and what it must give. */
  static Map<String, Object> command(String stepKey, CommandLine command, ExpectedResult result) {
    Keys keys =
        new Keys()
            .put(stepKey, command.text())
            .putUnless("user", command.user(), User.ROOT.name()::equals);
    command.runtime().ifPresent(seconds -> keys.put("runtime", Durations.format(seconds)));
    return keys.putUnless("exit", result.exit(), exit -> exit == 0)
        .put("stdout", result.stdout().map(ConditionWriter::text).orElse(null))
        .put("stderr", result.stderr().map(ConditionWriter::text).orElse(null))
        .putUnless("contains", result.fragments(), List::isEmpty)
        .putUnless("stderr_contains", result.errorFragments(), List::isEmpty)
        .map;
  }

  private static String text(ExpectedText expected) {
    return String.join("\n", expected.lines()) + (expected.lines().size() > 1 ? "\n" : "");
  }

  @Override
  public Map<String, Object> command(Condition.OfCommand condition) {
    return command(stepKey, condition.command(), condition.result());
  }

  @Override
  public Map<String, Object> log(Condition.OfLog log) {
    return nested(
        new Keys()
            .put(log.present() ? "log" : "no_log", log.fragment())
            .put("of", log.node().orElse(null)));
  }

  @Override
  public Map<String, Object> program(Condition.OfProgram program) {
    return nested(new Keys().put("program", program.program().key()).put("calls", program.calls()));
  }

  @Override
  public Map<String, Object> job(Condition.OfJob job) {
    return nested(
        new Keys()
            .put("job", job.task().isPresent() ? job.id() + "_" + job.task().getAsInt() : job.id())
            .put("state", job.state())
            .put("reason", job.reason())
            .put("partition", job.partition())
            .put("cpus", job.cpus())
            .put("time_limit", job.timeLimit() == null ? null : SlurmTime.padded(job.timeLimit()))
            .put("nodes", job.nodes())
            .put("gres", job.gres())
            .put("restarts", job.restarts())
            .put("history", job.history())
            .put("dmem_max", job.deviceMemoryMax())
            .put("dmem_min", job.deviceMemoryMin()));
  }

  @Override
  public Map<String, Object> jobStep(Condition.OfJobStep step) {
    return nested(
        new Keys()
            .put("step", step.jobId() + "." + step.stepId())
            .put("dmem_max", step.deviceMemoryMax()));
  }

  @Override
  public Map<String, Object> node(Condition.OfNode node) {
    return nested(
        new Keys()
            .put("node", node.name())
            .put("state", node.state())
            .putUnless("has", node.has(), List::isEmpty)
            .putUnless("lacks", node.lacks(), List::isEmpty)
            .put("reason", node.reason())
            .put("rails", node.rails()));
  }

  @Override
  public Map<String, Object> machine(Condition.OfMachine machine) {
    return nested(
        new Keys()
            .put("machine", machine.node())
            .put("state", Ascii.toLowerCase(machine.state().name())));
  }

  @Override
  public Map<String, Object> bill(Condition.OfBill bill) {
    Keys figures = new Keys();
    bill.figures().forEach((figure, range) -> figures.put(figure.key(), bounds(range)));
    return nested(new Keys().put("bill", figures.map));
  }

  private static Map<String, Object> bounds(Range<Double> range) {
    double min = range.lowerEndpoint();
    double max = range.upperEndpoint();
    return new Keys()
        .put("min", min > 0 ? decimal(min) : null)
        .put("max", Double.isFinite(max) ? decimal(max) : null)
        .map;
  }

  private static String decimal(double number) {
    return BigDecimal.valueOf(number)
        .setScale(MOST_DECIMALS, RoundingMode.HALF_UP)
        .stripTrailingZeros()
        .toPlainString();
  }

  private Map<String, Object> nested(Keys condition) {
    return new Keys().put(stepKey, condition.map).map;
  }
}
