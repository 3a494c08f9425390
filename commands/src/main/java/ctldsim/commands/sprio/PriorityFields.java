package ctldsim.commands.sprio;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import ctldsim.commands.layout.FieldTable;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.SlurmConf;
import ctldsim.controller.priority.Factor;
import ctldsim.controller.priority.Factors;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * sprio's fields. A capital letter gives a factor times its weight, a small one the bare factor.
 */
final class PriorityFields {
  /** A factor's capital letter and its header. */
  record Part(Factor factor, char letter, String header) {}

  static final ImmutableList<Part> PARTS =
      ImmutableList.of(
          new Part(Factor.AGE, 'A', "AGE"),
          new Part(Factor.ASSOCIATION, 'B', "ASSOC"),
          new Part(Factor.FAIR_SHARE, 'F', "FAIRSHARE"),
          new Part(Factor.JOB_SIZE, 'J', "JOBSIZE"),
          new Part(Factor.PARTITION, 'P', "PARTITION"),
          new Part(Factor.QOS, 'Q', "QOS"));

  private final FieldTable<PriorityRow> ofJobs = new FieldTable<>("Fields");
  private final FieldTable<SlurmConf> ofWeights = new FieldTable<>("Weights");

  PriorityFields() {
    add("i JOBID", "The job's id", row -> row.job().id(), conf -> "Weights");
    add("r PARTITION", "The partition's name", PriorityRow::partition, conf -> "");
    add("u USER", "The user", row -> row.job().user().name(), conf -> "");
    add("o ACCOUNT", "The account", row -> orNull(row.job().request().account()), conf -> "");
    add("n QOSNAME", "The QOS", row -> orNull(row.job().request().qos()), conf -> "");
    add("c CLUSTER", "Only set in a federation", row -> orNull(null), conf -> "");
    add("N NICE", "The nice value", row -> row.factors().nice(), conf -> "");
    add("S SITE", "The site factor, always 0", row -> 0, conf -> 1);
    add("Y PRIORITY", "The priority", row -> (long) row.priority(), conf -> "");
    add(
        "y PRIORITY",
        "The priority, as a part of the highest possible",
        row -> fixed(row.priority() / (row.isSetOutright() ? 1 : Factors.HIGHEST), 14),
        conf -> "");
    Function<SlurmConf, Object> tresWeights =
        conf -> conf.text(ConfKey.PRIORITY_WEIGHT_TRES).orElse("");
    add(
        "T TRES",
        "Each TRES's factor times its weight",
        row -> list(row.weightedTres(), 0),
        tresWeights);
    add("t TRES", "Each TRES's factor", row -> list(row.tres(), 2), tresWeights);
    for (Part part : PARTS) {
      Factor factor = part.factor();
      String name = "The " + Ascii.toLowerCase(factor.name()).replace('_', ' ') + " factor";
      add(
          part.letter() + " " + part.header(),
          name + " times its weight",
          row -> row.weighted(factor),
          factor::weightIn);
      add(
          Ascii.toLowerCase(part.letter()) + " " + part.header(),
          name,
          row -> row.isSetOutright() ? "0" : fixed(row.factor(factor), 7),
          factor::weightIn);
    }
  }

  FieldTable<PriorityRow> ofJobs() {
    return ofJobs;
  }

  /** The same fields, for the one line of {@code --weights}. */
  FieldTable<SlurmConf> ofWeights() {
    return ofWeights;
  }

  /** The rising order of the field with that letter. */
  static Comparator<PriorityRow> order(char letter) {
    return switch (letter) {
      case 'i' -> Comparator.comparingLong(row -> row.job().id());
      case 'r' -> Comparator.comparing(PriorityRow::partition);
      case 'u' -> Comparator.comparing(row -> row.job().user().name());
      case 'o' -> Comparator.comparing(row -> orNull(row.job().request().account()));
      case 'n' -> Comparator.comparing(row -> orNull(row.job().request().qos()));
      case 'N' -> Comparator.comparingInt(row -> row.factors().nice());
      case 'y', 'Y' -> Comparator.comparingDouble(PriorityRow::priority);
      case 't', 'T' ->
          Comparator.comparingDouble(
              row -> row.weightedTres().values().stream().mapToDouble(part -> part).sum());
      default ->
          Comparator.comparingDouble(
              row ->
                  PARTS.stream()
                      .filter(part -> part.letter() == Ascii.toUpperCase(letter))
                      .mapToDouble(part -> row.factor(part.factor()))
                      .sum());
    };
  }

  private void add(
      String form,
      String help,
      Function<PriorityRow, Object> ofJob,
      Function<SlurmConf, Object> weight) {
    ofJobs.add(form, help, ofJob);
    ofWeights.add(form, help, weight);
  }

  private static String list(Map<String, Double> parts, int decimals) {
    return parts.entrySet().stream()
        .map(part -> part.getKey() + "=" + fixed(part.getValue(), decimals))
        .collect(joining(","));
  }

  /** Rounds as C does: a half goes to the even side. */
  private static String fixed(double number, int decimals) {
    return new BigDecimal(number).setScale(decimals, RoundingMode.HALF_EVEN).toPlainString();
  }

  private static String orNull(@Nullable String text) {
    return text == null ? "(null)" : text;
  }
}
