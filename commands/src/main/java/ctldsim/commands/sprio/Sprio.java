package ctldsim.commands.sprio;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import ctldsim.commands.ClusterOption;
import ctldsim.commands.Command;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.commands.Connection;
import ctldsim.commands.getopt.ManualTable;
import ctldsim.commands.getopt.NoEffect;
import ctldsim.commands.getopt.OptionTable;
import ctldsim.commands.getopt.OptionVariables;
import ctldsim.commands.layout.FieldHelp;
import ctldsim.commands.layout.Layout;
import ctldsim.commands.layout.SortKey;
import ctldsim.commands.show.Words;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.SlurmConf;
import ctldsim.protocol.AdminErrors;
import ctldsim.protocol.ShowConfig;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.job.JobRef;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.ListPriorities;
import ctldsim.protocol.job.PriorityView;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Lists the factors of the jobs that wait only for their turn. */
public final class Sprio implements Command {
  private static final String LONG =
      "%.15i %9r %.8u %.8o %.10Y %.10S %.10A %.10B %.10F %.10J %.10P %.10n %.10Q %.11N %.20T";
  private static final String LONG_NORMALIZED =
      "%.15i %9r %.8u %.8o %10y %10a %10b %10f %10j %10p %10n %10q %20t";

  private static final class Settings {
    boolean header = true;
    boolean detailed;
    boolean normalized;
    boolean weights;
    boolean listsFields;
    String sort = "i";
    String jobs = "";
    String users = "";
    String partitions = "";
    @Nullable String format;
    @Nullable String clusters;
  }

  private static final OptionTable<Settings> OPTIONS =
      new OptionTable<Settings>()
          .flag("h|noheader", "Print no header", settings -> settings.header = false)
          .value("j|jobs[=LIST]", "Only these jobs", (settings, list) -> settings.jobs = list)
          .flag("l|long", "All fields", settings -> settings.detailed = true)
          .flag(
              "n|norm", "The factors without their weights", settings -> settings.normalized = true)
          .value(
              "o|format=FORMAT",
              "The fields to print",
              (settings, format) -> settings.format = format)
          .value(
              "p|partition=LIST",
              "Only these partitions",
              (settings, list) -> settings.partitions = list)
          .value("S|sort=KEYS", "Sort by these fields", (settings, keys) -> settings.sort = keys)
          .value("u|user|users=LIST", "Only these users", (settings, list) -> settings.users = list)
          .flag("w|weights", "Print the weights", settings -> settings.weights = true)
          .value(
              ClusterOption.FORM, ClusterOption.HELP, (settings, list) -> settings.clusters = list)
          .noEffect("federation local sibling", NoEffect.ONE_CLUSTER)
          .noEffect("v|verbose", NoEffect.DEBUGGING)
          .flag("helpformat", "List the letters of -o", settings -> settings.listsFields = true);

  private static final OptionVariables<Settings> VARIABLES =
      new OptionVariables<>(
          OPTIONS,
          "SLURM_CLUSTERS=clusters SPRIO_FEDERATION=federation SPRIO_FORMAT=format SPRIO_LOCAL=local SPRIO_SIBLING=sibling");

  private final PriorityFields fields = new PriorityFields();

  @Override
  public void start(CommandRun run) {
    Settings settings = new Settings();
    VARIABLES.apply(run.name(), run.environment(), settings);
    for (String operand : OPTIONS.parse(run.name(), run.arguments(), settings)) {
      // The argument of -j is optional, so a list after a blank is an operand.
      if (!settings.jobs.isEmpty()
          || !Words.of(operand).stream().allMatch(id -> JobRef.parseJob(id).isPresent())) {
        throw CommandFailure.error("Unrecognized option: " + operand);
      }
      settings.jobs = operand;
    }
    if (settings.listsFields) {
      FieldHelp.LETTERS.print(fields.ofJobs(), run.stdout());
      run.exit(0);
      return;
    }
    ClusterOption.resolve(run, settings.clusters);
    run.connect(
        controller -> print(run, controller, settings),
        refusal -> {
          throw CommandFailure.plain(1, complaint(refusal.error()));
        });
  }

  private static String complaint(SlurmError error) {
    return error.equals(AdminErrors.NOT_SUPPORTED)
        ? "You are not running a supported priority plugin\n(priority/basic).\n"
            + "Only 'priority/multifactor' is supported."
        : "Couldn't get priority factors from controller: " + error.text();
  }

  private void print(CommandRun run, Connection controller, Settings settings) {
    List<PriorityView> priorities = controller.ask(new ListPriorities());
    SlurmConf conf = controller.ask(new ShowConfig()).slurm();
    String format = settings.format != null ? settings.format : usualFormat(settings, conf);
    Consumer<String> unknown = letter -> run.error("Invalid job format specification: " + letter);
    if (settings.weights) {
      Layout.ofLetters(format, fields.ofWeights(), unknown)
          .print(ImmutableList.of(conf), settings.header, run.stdout());
    } else {
      Layout.ofLetters(format, fields.ofJobs(), unknown)
          .print(rows(priorities, settings), settings.header, run.stdout());
    }
    run.exit(0);
  }

  private static String usualFormat(Settings settings, SlurmConf conf) {
    boolean bare = settings.normalized;
    if (settings.detailed) {
      return bare ? LONG_NORMALIZED : LONG;
    }
    StringBuilder format = new StringBuilder("%.15i %9r");
    format.append(settings.users.isEmpty() ? "" : " %.8u").append(bare ? " %10y" : " %.10Y %.10S");
    for (PriorityFields.Part part : PriorityFields.PARTS) {
      if (part.factor().weightIn(conf) != 0) {
        format.append(bare ? " %10" + Ascii.toLowerCase(part.letter()) : " %.10" + part.letter());
      }
    }
    if (conf.text(ConfKey.PRIORITY_WEIGHT_TRES).isPresent()) {
      format.append(bare ? " %20t" : " %.20T");
    }
    return format.toString();
  }

  private static List<PriorityView> rows(List<PriorityView> priorities, Settings settings) {
    List<JobRef> jobs =
        Words.of(settings.jobs).stream().flatMap(id -> JobRef.parseJob(id).stream()).toList();
    List<PriorityView> rows = new ArrayList<>(priorities);
    rows.removeIf(
        row -> !settings.jobs.isEmpty() && jobs.stream().noneMatch(job -> names(job, row.job())));
    rows.removeIf(
        row ->
            !settings.users.isEmpty() && !Words.name(settings.users, row.job().request().user()));
    rows.removeIf(
        row ->
            !settings.partitions.isEmpty() && !Words.contain(settings.partitions, row.partition()));
    for (SortKey key : SortKey.lastFirst(settings.sort)) {
      rows.sort(key.direct(PriorityFields.order(key.letter())));
    }
    return rows;
  }

  /** To sprio the plain id of a heterogeneous job is that of its first component alone. */
  private static boolean names(JobRef ref, JobStatus job) {
    return ref.matches(job) && !ref.namesOnlyLeaderOf(job);
  }

  @Override
  public List<ManualTable> manual() {
    return ImmutableList.of(OPTIONS.manual(), VARIABLES.manual(), fields.ofJobs().manual());
  }
}
