package ctldsim.runner.scenario.read;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import com.google.common.collect.Range;
import ctldsim.common.error.InputException;
import ctldsim.nodesim.cloud.Figure;
import ctldsim.runner.scenario.Condition;
import ctldsim.runner.scenario.yaml.Fields;
import ctldsim.runner.scenario.yaml.Key;
import ctldsim.runner.scenario.yaml.KeyTable;
import ctldsim.runner.scenario.yaml.Shape;
import ctldsim.runner.scenario.yaml.Shapes;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.regex.Pattern;

/** The figures that a {@code bill} condition can test. */
final class BillFormat {
  private static final Pattern DECIMAL = Pattern.compile("[0-9]{1,15}(?:\\.[0-9]{1,9})?");
  private static final Shape<BigDecimal> NUMBER = Values.NAME.map(BillFormat::number);
  private static final Key<BigDecimal> MIN = new Key<>("min", NUMBER, "no less than this");
  private static final Key<BigDecimal> MAX = new Key<>("max", NUMBER, "no more than this");
  private static final Shape<Range<Double>> RANGE =
      Shapes.mappingOr(
          KeyTable.of("a range", MIN, MAX).as(BillFormat::between),
          NUMBER.map(BillFormat::roundingTo));

  private static final ImmutableMap<Figure, Key<Range<Double>>> KEYS =
      Maps.toMap(
          Arrays.asList(Figure.values()), figure -> new Key<>(figure.key(), RANGE, figure.help()));

  static final Shape<Condition> SHAPE =
      KeyTable.of("a bill", KEYS.values().toArray(new Key<?>[0])).as(BillFormat::condition);

  private BillFormat() {}

  private static Condition condition(Fields fields) {
    ImmutableMap.Builder<Figure, Range<Double>> figures = ImmutableMap.builder();
    KEYS.forEach((figure, key) -> fields.find(key).ifPresent(range -> figures.put(figure, range)));
    return new Condition.OfBill(figures.buildOrThrow());
  }

  private static BigDecimal number(String text) {
    if (!DECIMAL.matcher(text).matches()) {
      throw new InputException(null, "\"" + text + "\" is not a number", "write it like 3 or 0.25");
    }
    return new BigDecimal(text);
  }

  /** A whole number stands for itself, and 0.25 for all that rounds to it. */
  private static Range<Double> roundingTo(BigDecimal number) {
    BigDecimal half =
        number.scale() == 0 ? BigDecimal.ZERO : BigDecimal.valueOf(5, number.scale() + 1);
    return Range.closed(number.subtract(half).doubleValue(), number.add(half).doubleValue());
  }

  private static Range<Double> between(Fields fields) {
    double min = fields.find(MIN).map(BigDecimal::doubleValue).orElse(0.0);
    double max = fields.find(MAX).map(BigDecimal::doubleValue).orElse(Double.POSITIVE_INFINITY);
    if (min > max) {
      throw new InputException("min is above max");
    }
    return Range.closed(min, max);
  }
}
