package ctldsim.commands.scancel;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableSet;
import ctldsim.commands.ClusterOption;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.commands.getopt.OptionTable;
import ctldsim.commands.getopt.OptionVariables;
import ctldsim.commands.show.StateNames;
import ctldsim.common.error.InputException;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.message.ControllerMessage;
import ctldsim.common.process.Signals;
import ctldsim.common.process.User;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.StoredOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** What scancel's options ask for. */
final class ScancelOptions {

  static final OptionTable<ScancelOptions> TABLE =
      new OptionTable<ScancelOptions>()
          .value(
              "A|account=NAME",
              "Only jobs of this account",
              (options, name) ->
                  options.filters.setEqual(
                      JobFilters.Kind.ACCOUNT,
                      Ascii.toLowerCase(name),
                      job -> job.request().account()))
          .flag("b|batch", "Signal only the batch shell", options -> options.batch = true)
          .flag("f|full", "Signal the batch shell and every step", options -> options.full = true)
          .flag(
              "me",
              "Only your own jobs",
              options -> options.setUser(Integer.toString(options.run.user().uid())))
          .value(
              "n|name|jobname=NAME",
              "Only jobs of this name",
              (options, name) ->
                  options.filters.setEqual(
                      JobFilters.Kind.JOB_NAME, name, job -> job.request().name()))
          .value(
              "w|nodelist=NODES",
              "Only jobs that run on any of these nodes",
              ScancelOptions::setNodes)
          .value(
              "p|partition=NAME",
              "Only jobs of this partition",
              (options, name) ->
                  options.filters.setAmong(
                      JobFilters.Kind.PARTITION,
                      name,
                      job -> String.join(",", job.request().partitions()),
                      job -> String.join(",", job.partitions())))
          .value(
              "q|qos=NAME",
              "Only jobs of this QOS",
              (options, name) ->
                  options.filters.setEqual(
                      JobFilters.Kind.QOS, Ascii.toLowerCase(name), job -> job.request().qos()))
          .flag("Q|quiet", "Do not report jobs that are gone", options -> options.verbosity = -1)
          .value(
              "R|reservation=NAME",
              "Only jobs of this reservation",
              (options, name) ->
                  options.filters.setAmong(
                      JobFilters.Kind.RESERVATION,
                      name,
                      job -> job.request().reservation(),
                      JobStatus::runsInReservation))
          .value(
              "s|signal=SIGNAL",
              "Send this signal to the steps instead of cancelling",
              ScancelOptions::setSignal)
          .value(
              "t|state=STATE", "Only PENDING, RUNNING or SUSPENDED jobs", ScancelOptions::setState)
          .value(
              "wckey=KEY",
              "Only jobs with this WCKey",
              (options, key) ->
                  options.filters.setEqual(
                      JobFilters.Kind.WCKEY,
                      key,
                      job -> job.request().submission().text(StoredOption.WCKEY)))
          .value("u|user=USER", "Only jobs of this user", ScancelOptions::setUser)
          .flag("v|verbose", "Report each job", options -> options.verbosity++)
          .value(
              "admin-comment=TEXT",
              "Leave this as the jobs' AdminComment",
              (options, text) -> options.adminComment = text)
          .value(
              ClusterOption.FORM,
              ClusterOption.HELP,
              (options, list) ->
                  options.filters.areControllers |=
                      ClusterOption.resolve(options.run, list).isPresent())
          .flag(
              "ctld",
              "Let the controller filter: any of a waiting job's partitions or reservations matches, and the status is 0",
              options -> options.filters.areControllers = true)
          .noEffect("c|cron", "no job comes from scrontab")
          .noEffect("H|hurry", "there are no burst buffers to stage out")
          .notModelled("i|interactive sibling=");

  static final OptionVariables<ScancelOptions> VARIABLES =
      new OptionVariables<>(
              TABLE,
              """
              SCANCEL_ACCOUNT=account SCANCEL_BATCH=batch SCANCEL_CRON=cron SCANCEL_CTLD=ctld
              SCANCEL_FULL=full SCANCEL_HURRY=hurry SCANCEL_INTERACTIVE=interactive SCANCEL_NAME=name
              SCANCEL_PARTITION=partition SCANCEL_QOS=qos SCANCEL_STATE=state SCANCEL_USER=user
              SCANCEL_VERBOSE=verbose SCANCEL_WCKEY=wckey SLURM_CLUSTERS=clusters
              """)
          .flagsCanBeOff();

  final JobFilters filters = new JobFilters();
  final List<Victim> named = new ArrayList<>();
  OptionalInt signal = OptionalInt.empty();
  int verbosity;
  @Nullable String adminComment;
  private final CommandRun run;
  private boolean batch;
  private boolean full;

  private ScancelOptions(CommandRun run) {
    this.run = run;
  }

  static ScancelOptions of(CommandRun run) {
    ScancelOptions options = new ScancelOptions(run);
    VARIABLES.apply(run.name(), run.environment(), options);
    for (String argument : TABLE.parse(run.name(), run.arguments(), options)) {
      options.named.addAll(Victim.parseAll(argument));
    }
    if (options.named.isEmpty() && options.filters.isEmpty()) {
      throw CommandFailure.error("No job identification provided");
    }
    options.filters.areControllers |= options.adminComment != null;
    options.filters.areControllers &= options.named.stream().noneMatch(Victim::isStep);
    return options;
  }

  /** Whether the ids can go to the controller as they are, without a look at the queue. */
  boolean onlyCancelsJobsById() {
    return filters.isEmpty()
        && signal.isEmpty()
        && !batch
        && named.stream().noneMatch(Victim::isStep);
  }

  ControllerMessage.Signal.Target target() {
    if (batch) {
      return ControllerMessage.Signal.Target.BATCH_SHELL;
    }
    return full
        ? ControllerMessage.Signal.Target.EVERYTHING
        : ControllerMessage.Signal.Target.NUMBERED_STEPS;
  }

  private void setUser(String word) {
    User user = run.cluster().users().namedOrNumbered(word);
    filters.set(
        JobFilters.Kind.USER_NAME,
        word,
        job -> Long.toString(job.request().user().uid()),
        job -> job.request().user().equals(user));
  }

  private void setNodes(String list) {
    ImmutableSet<String> nodes = nodesOf(list);
    filters.set(
        JobFilters.Kind.NODELIST,
        list,
        job -> HostList.compress(job.nodes()),
        job -> job.holdsResources() && !Collections.disjoint(nodes, job.nodes()));
  }

  private ImmutableSet<String> nodesOf(String list) {
    String text = list.contains("/") ? run.readFile(list).orElse(list) : list;
    try {
      return ImmutableSet.copyOf(HostList.expand(text.strip().replace('\n', ',')));
    } catch (InputException malformed) {
      return ImmutableSet.of();
    }
  }

  private void setSignal(String name) {
    signal = Signals.parse(name);
    if (signal.orElse(0) == 0) {
      throw CommandFailure.plain(1, "Unknown job signal: " + name);
    }
  }

  private void setState(String word) {
    String name =
        StateNames.parse(word)
            .orElseThrow(
                () ->
                    CommandFailure.plain(
                        1,
                        "Invalid job state specified: "
                            + word
                            + "\nValid job states are PENDING, RUNNING, and SUSPENDED"));
    filters.setEqual(JobFilters.Kind.STATE, name, job -> job.state().name());
  }
}
