package ctldsim.commands.scontrol;

import ctldsim.commands.ClusterOption;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.commands.Connection;
import ctldsim.commands.getopt.NoEffect;
import ctldsim.commands.getopt.OptionTable;
import ctldsim.commands.getopt.OptionVariables;
import ctldsim.commands.json.DataFormat;
import ctldsim.commands.show.ListingStyle;
import ctldsim.common.error.NotModelledException;
import ctldsim.protocol.SlurmRefusal;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One run of scontrol: its options, and its exit status so far. */
final class ScontrolRun {
  static final OptionTable<ScontrolRun> OPTIONS =
      DataFormat.addOptions(
              new OptionTable<ScontrolRun>(), (session, format) -> session.format = format)
          .flag(
              "a|all", "Also show hidden partitions and their jobs", session -> session.all = true)
          .flag(
              "d|details",
              "Show more, such as a job's CPUs and GRES on each node",
              session -> session.details = true)
          .flag("F|future", "Also show FUTURE nodes", session -> session.future = true)
          .flag("hide", "Undo --all and --details", ScontrolRun::hide)
          .flag("o|oneliner", "Print each record on one line", session -> session.oneLine = true)
          .flag("Q|quiet", "Print no refusals", session -> session.quiet = true)
          .value(
              ClusterOption.FORM,
              ClusterOption.HELP,
              (session, list) -> ClusterOption.resolve(session.run, list))
          .noEffect("federation local sibling", NoEffect.ONE_CLUSTER)
          .noEffect("v|verbose", NoEffect.DEBUGGING)
          .notModelled("h|help u|uid=");

  static final OptionVariables<ScontrolRun> VARIABLES =
      new OptionVariables<>(
              OPTIONS,
              "SLURM_CLUSTERS=clusters SCONTROL_ALL=all SCONTROL_FEDERATION=federation SCONTROL_FUTURE=future SCONTROL_LOCAL=local"
                  + " SCONTROL_SIBLING=sibling")
          .ofListings()
          .readElsewhere(ShowTopology.LINE_LENGTH, "the longest line of show topology")
          .noEffect("SLURM_CONF_OUT", "write config, which reads it, is not modelled");

  final CommandRun run;
  final ListingStyle style;
  boolean all;
  boolean details;
  boolean future;
  boolean oneLine;
  private @Nullable DataFormat format;
  private boolean quiet;
  private int status;
  private boolean calling;

  ScontrolRun(CommandRun run) {
    this.run = run;
    this.style = new ListingStyle(run);
  }

  /** What {@code --json} or {@code --yaml} asked for. Only some subcommands heed them. */
  Optional<DataFormat> format() {
    return Optional.ofNullable(format);
  }

  /** Ends a run that asked for JSON or YAML of {@code what}, of which only Slurm has them. */
  void refuseFormat(String what) {
    if (format != null) {
      throw new NotModelledException("scontrol " + what + " as " + format.syntax());
    }
  }

  private void hide() {
    all = false;
    details = false;
  }

  /** Sends the run's requests, and ends the run. A refusal is printed after {@code beforeError}. */
  void connect(String beforeError, Consumer<Connection> requests) {
    connect(requests, refusal -> fail(beforeError + refusal.error().text()));
  }

  void connect(Consumer<Connection> requests, Consumer<SlurmRefusal> onRefusal) {
    calling = true;
    run.connect(
        requests.andThen(connection -> run.exit(status)),
        onRefusal.andThen(refusal -> run.exit(status)));
  }

  /** Leaves it to the subcommand to end the run. */
  void keepRunning() {
    calling = true;
  }

  /** Ends a run that needed no controller. */
  void finish() {
    if (!calling) {
      run.exit(status);
    }
  }

  void setStatus(int exitStatus) {
    status = Math.max(status, exitStatus);
  }

  /** Prints a refusal on stderr and goes on, to exit with 1 in the end. */
  void fail(String text) {
    setStatus(1);
    if (!quiet) {
      run.stderr().line(text);
    }
  }

  /** Like {@link #fail}, but on stdout, where Slurm says that it found nothing. */
  void failOnStdout(String text) {
    setStatus(1);
    remark(text);
  }

  void remark(String text) {
    if (!quiet) {
      run.stdout().line(text);
    }
  }

  /** Prints the lines of one record. */
  void print(List<String> lines) {
    run.stdout().line(oneLine ? String.join(" ", lines) : String.join("\n   ", lines) + "\n");
  }

  /** Ends the run unless the keyword, which is the first word, has so many words after it. */
  static void requireArguments(List<String> words, int fewest, int most) {
    int count = words.size() - 1;
    if (count < fewest || count > most) {
      String problem = count < fewest ? "too few" : "too many";
      throw CommandFailure.plain(1, problem + " arguments for keyword:" + words.get(0));
    }
  }
}
