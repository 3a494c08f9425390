package ctldsim.commands.sprio;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import ctldsim.commands.layout.FieldTable;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.SlurmConf;
import ctldsim.protocol.job.Factor;
import ctldsim.protocol.job.PriorityView;
import ctldsim.protocol.job.Sluid;
import ctldsim.protocol.job.StoredOption;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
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

  private static final double HIGHEST_PRIORITY = 0xffff_ffffL;

  private final FieldTable<PriorityView> ofJobs = new FieldTable<>("Fields");
  private final FieldTable<SlurmConf> ofWeights = new FieldTable<>("Weights");

  PriorityFields() {
    add("i JOBID", "The job's id", row -> row.job().id(), conf -> "Weights");
    add("s SLUID", "The unique id of its run", row -> Sluid.of(row.job()), conf -> "");
    add("r PARTITION", "The partition's name", PriorityView::partition, conf -> "");
    add("u USER", "The user", row -> row.job().request().user().name(), conf -> "");
    add("o ACCOUNT", "The account", row -> orNull(row.job().request().account()), conf -> "");
    add("n QOSNAME", "The QOS", row -> orNull(row.job().request().qos()), conf -> "");
    add("c CLUSTER", "Only set in a federation", row -> orNull(null), conf -> "");
    add("N NICE", "The nice value", row -> row.nice(), conf -> "");
    add(
        "S SITE",
        "The site factor",
        row -> row.job().request().submission().number(StoredOption.SITE_FACTOR),
        conf -> 1);
    add("Y PRIORITY", "The priority", row -> (long) row.priority(), conf -> "");
    add(
        "y PRIORITY",
        "The priority, as a part of the highest possible",
        row -> fixed(row.priority() / (row.isSetOutright() ? 1 : HIGHEST_PRIORITY), 14),
        conf -> "");
    Function<SlurmConf, Object> tresWeights =
        conf -> conf.text(ConfKey.PRIORITY_WEIGHT_TRES).orElse("");
    add(
        "T TRES",
        "Each TRES's factor times its weight",
        row -> list(row, PriorityView.Part::weighted, 0),
        tresWeights);
    add(
        "t TRES",
        "Each TRES's factor",
        row -> list(row, PriorityView.Part::factor, 2),
        tresWeights);
    for (Part part : PARTS) {
      Factor factor = part.factor();
      String name = "The " + Ascii.toLowerCase(factor.name()).replace('_', ' ') + " factor";
      add(
          part.letter() + " " + part.header(),
          name + " times its weight",
          row -> (long) Math.rint(row.part(factor).weighted()),
          factor::weightIn);
      add(
          Ascii.toLowerCase(part.letter()) + " " + part.header(),
          name,
          row -> row.isSetOutright() ? "0" : fixed(row.part(factor).factor(), 7),
          factor::weightIn);
    }
  }

  FieldTable<PriorityView> ofJobs() {
    return ofJobs;
  }

  /** The same fields, for the one line of {@code --weights}. */
  FieldTable<SlurmConf> ofWeights() {
    return ofWeights;
  }

  /** The rising order of the field with that letter. */
  static Comparator<PriorityView> order(char letter) {
    return switch (letter) {
      case 'i' -> Comparator.comparingLong(row -> row.job().id());
      case 'r' -> Comparator.comparing(PriorityView::partition);
      case 'u' -> Comparator.comparing(row -> row.job().request().user().name());
      case 'o' -> Comparator.comparing(row -> orNull(row.job().request().account()));
      case 'n' -> Comparator.comparing(row -> orNull(row.job().request().qos()));
      case 'N' -> Comparator.comparingInt(row -> row.nice());
      case 'y', 'Y' -> Comparator.comparingDouble(PriorityView::priority);
      case 't', 'T' ->
          Comparator.comparingDouble(
              row -> row.tres().values().stream().mapToDouble(PriorityView.Part::weighted).sum());
      default ->
          Comparator.comparingDouble(
              row ->
                  PARTS.stream()
                      .filter(part -> part.letter() == Ascii.toUpperCase(letter))
                      .mapToDouble(part -> row.part(part.factor()).factor())
                      .sum());
    };
  }

  private void add(
      String form,
      String help,
      Function<PriorityView, Object> ofJob,
      Function<SlurmConf, Object> weight) {
    ofJobs.add(form, help, ofJob);
    ofWeights.add(form, help, weight);
  }

  private static String list(
      PriorityView row, ToDoubleFunction<PriorityView.Part> figure, int decimals) {
    return row.tres().entrySet().stream()
        .map(part -> part.getKey() + "=" + fixed(figure.applyAsDouble(part.getValue()), decimals))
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
