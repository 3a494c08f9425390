package ctldsim.runner.cli;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import ctldsim.common.error.InputException;
import ctldsim.common.error.Notice;
import ctldsim.runner.sweep.JobArray;
import ctldsim.runner.sweep.SbatchOptions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;

/** The options of {@code sweep} that hand it to a real Slurm. */
final class SubmitOptions {
  private static final int USUAL_SHARDS = 50;
  private static final int SLURMS_MAX_ARRAY_SIZE = 1001;
  private static final ImmutableList<String> OF_SHARDS =
      ImmutableList.of(
          "--cluster",
          "--vary",
          "--seeds",
          "--out",
          "--slurm",
          "--seed",
          "--set",
          "--root",
          "--jitter",
          "--submit-plugins");

  @Option(
      names = "--submit",
      description = "Hand the shards to sbatch as a job array, and gather them from --out.")
  private boolean submit;

  @Option(
      names = "--shards",
      paramLabel = "N",
      description = "With --submit: the number of tasks; at most " + USUAL_SHARDS + " by default.")
  private @Nullable Integer shards;

  @Option(
      names = "--throttle",
      paramLabel = "N",
      description = "With --submit: run at most N shards at a time.")
  private @Nullable Integer throttle;

  @Option(
      names = "--max-array-size",
      paramLabel = "N",
      description =
          "With --submit: split more shards than N into several arrays; "
              + SLURMS_MAX_ARRAY_SIZE
              + " by default, as in Slurm.")
  private int maxArraySize = SLURMS_MAX_ARRAY_SIZE;

  @Option(
      names = "--sbatch",
      paramLabel = "OPTION",
      description =
          "With --submit: an option for sbatch, like --sbatch=--time=30. May be repeated.")
  private List<String> forSbatch = new ArrayList<>();

  @Option(names = "--no-wait", description = "With --submit: return while the job is in the queue.")
  private boolean noWait;

  boolean isWanted() {
    return submit;
  }

  /** Refuses options that do not go together, and gives the warnings about the others. */
  List<Notice> check(ParseResult given) {
    for (String option :
        List.of("--shards", "--throttle", "--max-array-size", "--sbatch", "--no-wait")) {
      if (!submit && given.hasMatchedOption(option)) {
        throw new InputException(null, option + " is an option of --submit", "add --submit");
      }
    }
    if (submit && !given.hasMatchedOption("--out")) {
      throw new InputException(
          null, "--submit needs --out", "name a folder that the cluster's nodes can write to");
    }
    if (submit && given.hasMatchedOption("--shard")) {
      throw new InputException(
          null, "--submit makes the shards itself", "give their number with --shards");
    }
    return new SbatchOptions(ImmutableList.copyOf(forSbatch)).check();
  }

  /** The order for shards that repeat the {@code given} command line. */
  JobArray.Order order(ParseResult given, Path trace, int runs, @Nullable Integer threads) {
    List<String> command =
        Lists.newArrayList(Main.class.getName(), "sweep", trace.toAbsolutePath().toString());
    for (String name : OF_SHARDS) {
      OptionSpec option = given.commandSpec().findOption(name);
      option.originalStringValues().forEach(value -> command.add(name + "=" + value));
    }
    List<String> options = Lists.newArrayList("--nodes=1", "--ntasks=1");
    if (threads != null) {
      options.add("--cpus-per-task=" + threads);
    }
    options.addAll(forSbatch);
    return new JobArray.Order(
        command,
        new SbatchOptions(ImmutableList.copyOf(options)),
        Math.min(runs, Objects.requireNonNullElse(shards, USUAL_SHARDS)),
        maxArraySize,
        throttle == null ? OptionalInt.empty() : OptionalInt.of(throttle),
        !noWait);
  }
}
