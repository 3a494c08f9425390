package ctldsim.runner.workload;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import ctldsim.common.error.InputException;
import ctldsim.common.format.Amounts;
import ctldsim.common.format.Durations;
import ctldsim.common.random.Distribution;
import ctldsim.runner.scenario.yaml.Fields;
import ctldsim.runner.scenario.yaml.Key;
import ctldsim.runner.scenario.yaml.KeyTable;
import ctldsim.runner.scenario.yaml.Shape;
import ctldsim.runner.scenario.yaml.Shapes;
import ctldsim.runner.scenario.yaml.SourceText;
import ctldsim.runner.scenario.yaml.Spreads;
import ctldsim.runner.scenario.yaml.YamlNode;
import ctldsim.runner.scenario.yaml.YamlReader;
import ctldsim.runner.workload.SyntheticWorkload.Arrivals;
import java.math.BigDecimal;
import java.util.OptionalLong;

/** The keys of a synthetic workload. */
final class SyntheticFormat {
  private static final Shape<Distribution> DURATION = Spreads.of(Shapes.TEXT.map(Durations::parse));
  private static final Shape<Distribution> COUNT =
      Spreads.of(Shapes.number(1, JobKind.MOST_OF_ONE_JOB));

  private static final Key<Distribution> RUN_TIME =
      new Key<>("run_time", DURATION, "how long it works");
  private static final Key<Long> WEIGHT =
      new Key<>("weight", Shapes.number(1, 1_000_000_000), "how common it is; 1 by default");
  private static final Key<Distribution> TIME_LIMIT =
      new Key<>("time_limit", DURATION, "its --time");
  private static final Key<Double> LIMIT_FACTOR =
      new Key<>(
          "time_limit_factor", decimal(0.01, 1000), "its --time, as a multiple of its run time");
  private static final Key<Distribution> NODES = new Key<>("nodes", COUNT, "its --nodes");
  private static final Key<Distribution> CPUS =
      new Key<>("cpus", COUNT, "CPUs on each of its nodes, or in all without nodes");
  private static final Key<Distribution> GPUS =
      new Key<>(
          "gpus",
          Spreads.of(Shapes.number(0, JobKind.MOST_OF_ONE_JOB)),
          "GPUs, counted as cpus is");
  private static final Key<String> GPU_TYPE =
      new Key<>("gpu_type", Shapes.TEXT, "the type of its GPUs");
  private static final Key<Distribution> MEMORY =
      new Key<>("memory", Spreads.of(Shapes.TEXT.map(SyntheticFormat::memory)), "its --mem");
  private static final Key<ImmutableList<String>> PARTITION =
      new Key<>("partition", Shapes.listOf(Shapes.TEXT), "its --partition");
  private static final Key<String> ACCOUNT = new Key<>("account", Shapes.TEXT, "its --account");
  private static final Key<String> QOS = new Key<>("qos", Shapes.TEXT, "its --qos");
  private static final Shape<JobKind> KIND =
      KeyTable.of(
              "a kind of job",
              RUN_TIME,
              WEIGHT,
              TIME_LIMIT,
              LIMIT_FACTOR,
              NODES,
              CPUS,
              GPUS,
              GPU_TYPE,
              MEMORY,
              PARTITION,
              ACCOUNT,
              QOS)
          .requiring(1)
          .as(SyntheticFormat::kind);

  private static final Key<Double> PER_HOUR =
      new Key<>("per_hour", decimal(0.01, 1e9), "jobs in an hour, on average");
  private static final Key<Double> DAILY_SWING =
      new Key<>("daily_swing", decimal(0, 1), "by what share the rate rises and falls each day");

  private static final Key<Long> JOBS =
      new Key<>("jobs", Shapes.number(1, 1_000_000_000), "how many jobs there are");
  private static final Key<Arrivals> ARRIVALS =
      new Key<>(
          "arrivals",
          KeyTable.of("arrivals", PER_HOUR, DAILY_SWING)
              .requiring(1)
              .as(
                  fields ->
                      new Arrivals(fields.get(PER_HOUR), fields.find(DAILY_SWING).orElse(0.0))),
          "{per_hour: 100}, or another rate");
  private static final Key<ImmutableMap<YamlNode.Scalar, JobKind>> MIX =
      new Key<>("mix", Shapes.mapOf(KIND), "the kinds of job, each under a name");
  private static final Key<Integer> USERS =
      new Key<>("users", Shapes.integer(1, 100_000), "how many users submit; 1 by default");
  private static final Key<Long> SEED =
      new Key<>(
          "seed", Shapes.number(Long.MIN_VALUE, Long.MAX_VALUE), "seeds the draws; 0 by default");

  private SyntheticFormat() {}

  static Workload read(SourceText source, OptionalLong seed) {
    Fields fields =
        KeyTable.of("a synthetic workload", JOBS, ARRIVALS, MIX, USERS, SEED)
            .requiring(3)
            .read(YamlReader.read(source), "a synthetic workload");
    ImmutableList<JobKind> mix = fields.get(MIX).values().asList();
    if (mix.isEmpty()) {
      throw new InputException(fields.location(), "mix has no kind of job");
    }
    return new SyntheticWorkload(
        fields.get(JOBS),
        fields.get(ARRIVALS),
        fields.find(USERS).orElse(1),
        mix,
        seed.orElse(fields.find(SEED).orElse(0L)));
  }

  private static JobKind kind(Fields fields) {
    if (fields.has(TIME_LIMIT)) {
      fields.forbid(LIMIT_FACTOR, "cannot be given with time_limit");
    }
    if (!fields.has(GPUS)) {
      fields.forbid(GPU_TYPE, "needs gpus");
    }
    return new JobKind(
        fields.find(WEIGHT).orElse(1L),
        fields.get(RUN_TIME),
        fields.orNull(TIME_LIMIT),
        fields.orNull(LIMIT_FACTOR),
        fields.orNull(NODES),
        fields.orNull(CPUS),
        fields.orNull(GPUS),
        fields.orNull(GPU_TYPE),
        fields.orNull(MEMORY),
        fields.find(PARTITION).orElse(ImmutableList.of()),
        fields.orNull(ACCOUNT),
        fields.orNull(QOS));
  }

  private static long memory(String text) {
    return Amounts.parseMemory(text)
        .orElseThrow(
            () ->
                new InputException(
                    null,
                    "\"" + text + "\" is not an amount of memory",
                    "write it like 500M or 16G"));
  }

  private static Shape<Double> decimal(double least, double most) {
    return new Shape<>(
        (node, name) -> {
          String text = Shapes.TEXT.read(node, name);
          double number = text.matches("[0-9]+(\\.[0-9]+)?") ? Double.parseDouble(text) : -1;
          if (number < least || number > most) {
            throw new InputException(
                name
                    + " must be a number from "
                    + plain(least)
                    + " to "
                    + plain(most)
                    + ", not \""
                    + text
                    + "\"");
          }
          return number;
        },
        () -> ImmutableMap.of("type", "number", "minimum", least, "maximum", most));
  }

  private static String plain(double number) {
    return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
  }
}
