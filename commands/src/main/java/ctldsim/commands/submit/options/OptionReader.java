package ctldsim.commands.submit.options;

import com.google.common.collect.ImmutableList;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.commands.getopt.ManualTable;
import ctldsim.commands.getopt.OptionTable;
import ctldsim.commands.getopt.OptionVariables;
import ctldsim.commands.getopt.UsageException;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads one command's options from words and from variables. */
public final class OptionReader {
  private static final int USAGE_STATUS = 255;

  static final String PLANE_SIZE = "SLURM_DIST_PLANESIZE";

  private final Client client;
  private final OptionTable<JobOptions> table = new OptionTable<>();
  private final OptionVariables<JobOptions> variables;

  public OptionReader(Client client) {
    this.client = client;
    for (JobOption option : JobOption.values()) {
      if (option.belongsTo(client)) {
        table.value(option.form, option.help, (options, value) -> give(options, option, value));
      }
    }
    UnusedOptions.addTo(table, client);
    this.variables = InputVariables.of(client, table);
  }

  /** A job's variables hand on a plane in two parts: its method, and its size. */
  private static void give(JobOptions options, JobOption option, String value) {
    String size = options.run().environment().get(PLANE_SIZE);
    boolean lacksSize = option == JobOption.DISTRIBUTION && value.equals("plane") && size != null;
    options.give(option, lacksSize ? value + "=" + size : value);
  }

  public List<ManualTable> manual() {
    return List.of(table.manual(), variables.manual());
  }

  /** Adds the options that {@code words} begin with to {@code options}, and returns the rest. */
  public ImmutableList<String> read(List<String> words, JobOptions options) {
    try {
      return PluginOptions.addedTo(table, options.run())
          .parseLeading(client.command(), words, options);
    } catch (UsageException refused) {
      throw CommandFailure.plain(USAGE_STATUS, refused.report(client.command()));
    }
  }

  /**
   * The options of a command line, in one set for each component of a heterogeneous job.
   *
   * @param operands the words after the last option
   */
  public record Typed(ImmutableList<JobOptions> components, ImmutableList<String> operands) {}

  /** Reads the arguments of sbatch or salloc, in which a colon begins the next component. */
  public Typed readComponents(CommandRun run) {
    ImmutableList.Builder<JobOptions> components = ImmutableList.builder();
    ImmutableList<String> rest = run.arguments();
    while (true) {
      JobOptions options = new JobOptions(run);
      components.add(options);
      rest = read(rest, options);
      if (!beginsComponent(rest)) {
        return new Typed(components.build(), rest);
      }
      rest = rest.subList(1, rest.size());
    }
  }

  private static boolean beginsComponent(List<String> words) {
    return !words.isEmpty() && words.get(0).equals(":");
  }

  /** What follows the options of {@code words}, which are not applied; empty if one is wrong. */
  public Optional<ImmutableList<String>> commandAmong(List<String> words) {
    try {
      ImmutableList<String> rest = table.skipLeading(client.command(), words);
      return beginsComponent(rest) ? commandAmong(rest.subList(1, rest.size())) : Optional.of(rest);
    } catch (UsageException refused) {
      return Optional.empty();
    }
  }

  /** The options that a run's variables stand in for. */
  public JobOptions inherited(CommandRun run) {
    return inherited(run, run.environment());
  }

  /** The options that {@code environment} stands in for. */
  public JobOptions inherited(CommandRun run, Map<String, String> environment) {
    FailureStatus.check(run);
    JobOptions options = new JobOptions(run);
    variables.apply(client.command(), environment, options);
    options.markAllInherited();
    return options;
  }
}
