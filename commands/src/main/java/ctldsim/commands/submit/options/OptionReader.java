package ctldsim.commands.submit.options;

import com.google.common.collect.ImmutableList;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.commands.getopt.ManualTable;
import ctldsim.commands.getopt.OptionTable;
import ctldsim.commands.getopt.UsageException;
import ctldsim.common.error.NotModelledException;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads one command's options from words and from variables. */
public final class OptionReader {
  private static final int USAGE_STATUS = 255;

  private static final String NO_EFFECT =
      """
      acctg-freq= container= container-id= container-type= cpu-freq= delay-boot= extra= gpu-freq=
      mail-user= mcs-label= mem-bind= network= oom-kill-step[=] profile=
      resv-ports[=] stepmgr switches= v|verbose wckey=
      """;
  private static final String NOT_MODELLED =
      """
      autocomplete= bb= bbf= cluster-constraint= M|cluster|clusters= consolidate-segments context=
      S|core-spec= h|help mem-update= reboot resources= segment= spread-segments
      thread-spec= usage V|version
      """;

  private final Client client;
  private final Map<String, JobOption> variables;
  private final OptionTable<JobOptions> table = new OptionTable<>();

  public OptionReader(Client client) {
    this.client = client;
    this.variables = InputVariables.of(client);
    for (JobOption option : JobOption.values()) {
      if (option.belongsTo(client)) {
        table.value(option.form, option.help, (options, value) -> options.give(option, value));
      }
    }
    table.noEffect(NO_EFFECT + ownWithNoEffect()).notModelled(NOT_MODELLED + ownNotModelled());
  }

  private String ownWithNoEffect() {
    return switch (client) {
      case SBATCH -> "get-user-env gid= i|input= propagate[=] wait-all-nodes=";
      case SALLOC -> "bell no-bell wait-all-nodes= x11[=]";
      case SRUN ->
          """
          accel-bind= bcast[=] bcast-exclude= compress[=] cpu_bind|cpu-bind= X|disable-status
          i|input= mpi= msg-timeout= propagate[=] pty[=] quit-on-interrupt send-libs[=]
          slurmd-debug= T|threads= treewidth= u|unbuffered wait-for-children x11[=]
          """;
    };
  }

  private String ownNotModelled() {
    return switch (client) {
      case SBATCH -> "batch= export-file= external";
      case SALLOC -> "";
      case SRUN ->
          """
          async debugger-test epilog= external-launcher[=] pack-group|het-group= ignore-signals=
          interactive multi-prog Z|no-allocate parsable prolog= task-epilog= task-prolog=
          """;
    };
  }

  public List<ManualTable> manual() {
    return List.of(table.manual());
  }

  /** Adds the options that {@code words} begin with to {@code options}, and returns the rest. */
  public ImmutableList<String> read(List<String> words, JobOptions options) {
    try {
      ImmutableList<String> rest =
          PluginOptions.addedTo(table, options.run())
              .parseLeading(client.command(), words, options);
      if (!rest.isEmpty() && rest.get(0).equals(":")) {
        throw new NotModelledException("a heterogeneous job");
      }
      return rest;
    } catch (UsageException refused) {
      throw CommandFailure.plain(USAGE_STATUS, refused.report(client.command()));
    }
  }

  /** What follows the options of {@code words}, which are not applied; empty if one is wrong. */
  public Optional<ImmutableList<String>> commandAmong(List<String> words) {
    OptionTable<Client> forms = new OptionTable<Client>().noEffect(NO_EFFECT + ownWithNoEffect());
    for (JobOption option : JobOption.values()) {
      if (option.belongsTo(client)) {
        forms.value(option.form, option.help, (unused, value) -> {});
      }
    }
    try {
      return Optional.of(forms.parseLeading(client.command(), words, client));
    } catch (UsageException refused) {
      return Optional.empty();
    }
  }

  /** The options that a run's variables stand in for. */
  public JobOptions inherited(CommandRun run) {
    JobOptions options = new JobOptions(run);
    variables.forEach(
        (variable, option) -> {
          String value = run.environment().get(variable);
          if (value != null && (!value.isEmpty() || !option.needsArgument())) {
            options.inherit(option, value);
          }
        });
    return options;
  }
}
