package ctldsim.commands.sacctmgr;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import ctldsim.commands.Command;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.commands.getopt.Keyword;
import ctldsim.commands.getopt.ManualTable;
import ctldsim.commands.getopt.NoEffect;
import ctldsim.commands.getopt.OptionTable;
import ctldsim.commands.getopt.Support;
import ctldsim.commands.json.DataAnswer;
import ctldsim.commands.json.DataFormat;
import ctldsim.commands.report.AboutCommand;
import ctldsim.commands.report.ReportStyle;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.error.NotModelledException;
import ctldsim.protocol.accounting.AccountingStorage;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Shows and changes the accounting database. It works while the controller is down. */
public final class Sacctmgr implements Command {
  private static final Keyword SHOW = new Keyword("sho[w]|l[ist]");
  private static final Keyword ADD = new Keyword("add|cre[ate]");
  private static final Keyword MODIFY = new Keyword("m[odify]|u[pdate]");
  private static final Keyword DELETE = new Keyword("del[ete]|rem[ove]");
  private static final Keyword DUMP = new Keyword("dum[p]");
  private static final Keyword LOAD = new Keyword("lo[ad]");
  private static final Keyword HELP = new Keyword("he[lp]");
  private static final Keyword VERSION = new Keyword("vers[ion]");
  private static final Keyword PING = new Keyword("pin[g]");
  private static final Keyword INTERACTIVE = new Keyword("exit|quit|quie[t]|verb[ose]");
  private static final Keyword NOT_MODELLED = new Keyword("arc[hive]|shut[down]");

  private static final String READ_ONLY = "Can't run this command in readonly mode.";

  private static final class Settings {
    final AboutCommand about = new AboutCommand();
    final ReportStyle style = new ReportStyle();
    boolean immediate;
    @Nullable DataFormat dataFormat;
    boolean readOnly;

    boolean withAssociations;
  }

  private static final OptionTable<Settings> OPTIONS =
      DataFormat.addOptions(
              ReportStyle.addOptions(
                  AboutCommand.addOptions(
                      new OptionTable<Settings>(), "h|help|usage", settings -> settings.about),
                  settings -> settings.style),
              (settings, format) -> settings.dataFormat = format)
          .flag(
              "i|immediate",
              "Commit a change without asking",
              settings -> settings.immediate = true)
          .flag(
              "s|associations",
              "The same as WithAssoc",
              settings -> settings.withAssociations = true)
          .flag("r|readonly", "Refuse every change", settings -> settings.readOnly = true)
          .noEffect("o|oneliner Q|quiet", "Slurm prints the same tables with it")
          .noEffect("v|verbose", NoEffect.DEBUGGING);

  @Override
  public void start(CommandRun run) {
    Settings settings = new Settings();
    List<String> words = OPTIONS.parse(run.name(), run.arguments(), settings);
    String command = words.isEmpty() ? "" : words.get(0);
    if (HELP.matches(command)) {
      settings.about.askForHelp();
    } else if (VERSION.matches(command)) {
      settings.about.askForVersion();
    }
    if (settings.about.answers(run, this)) {
      return;
    }
    if (!AccountingStorage.isSlurmdbd(run.cluster().config().slurm())) {
      throw CommandFailure.plain(
          1,
          "You are not running a supported accounting_storage plugin\nOnly 'accounting_storage/slurmdbd' is supported.");
    }
    if (command.isEmpty() || NOT_MODELLED.matches(command)) {
      throw new NotModelledException(
          "sacctmgr " + (command.isEmpty() ? "without a command" : command));
    }
    if (PING.matches(command)) {
      ping(run, settings);
    } else if (Housekeeping.isAskedBy(command)) {
      run.exit(Housekeeping.carryOut(run, words));
    } else if (DUMP.matches(command) || LOAD.matches(command)) {
      run.exit(transfer(run, settings, words));
    } else {
      run.exit(INTERACTIVE.matches(command) ? 0 : carryOut(run, settings, words));
    }
  }

  private static void ping(CommandRun run, Settings settings) {
    if (settings.dataFormat != null) {
      throw new NotModelledException("sacctmgr ping as JSON or YAML");
    }
    String host =
        run.cluster().config().slurm().text(ConfKey.ACCOUNTING_STORAGE_HOST).orElseThrow();
    run.stdout().line("slurmdbd(primary) at " + host + " is UP");
    run.exit(0);
  }

  private static int transfer(CommandRun run, Settings settings, List<String> words) {
    SacctmgrRun session = new SacctmgrRun(run, settings.immediate);
    List<Term> terms = Lists.transform(words.subList(1, words.size()), Term::of);
    if (DUMP.matches(words.get(0))) {
      return new FlatFileDump(run, session).of(terms);
    }
    if (settings.readOnly) {
      throw CommandFailure.plain(1, READ_ONLY);
    }
    return new FlatFileLoad(run, session).of(terms);
  }

  private static int carryOut(CommandRun run, Settings settings, List<String> words) {
    String typed = words.get(0);
    Keyword verb =
        Stream.of(SHOW, ADD, MODIFY, DELETE)
            .filter(each -> each.matches(typed))
            .findFirst()
            .orElseThrow(() -> CommandFailure.plain(1, "invalid keyword: " + typed));
    if (words.size() < 2) {
      throw CommandFailure.plain(1, "too few arguments for keyword:" + typed);
    }
    if (settings.readOnly && !verb.equals(SHOW)) {
      throw CommandFailure.plain(1, READ_ONLY);
    }
    if (ResourceEditor.ENTITY.matches(words.get(1))
        || ReservationListing.ENTITY.matches(words.get(1))) {
      return onResourceOrReservation(run, settings, verb, words);
    }
    if (verb.equals(SHOW) && Housekeeping.RUNAWAY_JOBS.matches(words.get(1))) {
      Housekeeping.showRunawayJobs(run);
      return 0;
    }
    if (verb.equals(SHOW) && Housekeeping.FEDERATIONS.matches(words.get(1))) {
      Housekeeping.showFederations(run, words.subList(2, words.size()), settings.style);
      return 0;
    }
    Entity entity = Entity.named(words.get(1)).orElseThrow(() -> noEntity(verb));
    RequestWords request = RequestWords.of(words.subList(2, words.size()));
    SacctmgrRun session = new SacctmgrRun(run, settings.immediate);
    if (entity == Entity.COORDINATOR) {
      return coordinate(new CoordinatorEditor(session, request.terms()), verb);
    }
    if (!verb.equals(SHOW)) {
      return change(session, verb, entity, request);
    }
    Listing listing = new Listing(session, entity, request.terms(), settings.withAssociations);
    if (!listing.isConfirmed()) {
      return 0;
    }
    DataFormat format = settings.dataFormat;
    if (format == null) {
      listing.print(settings.style, run.stdout());
    } else {
      new DataAnswer(new ListingData(session, listing).of(entity)).print(run, format);
    }
    return 0;
  }

  /**
   * Remote licenses and reservations share no term with the other entities. Slurm lists them as
   * tables even with --json (scenario sacctmgr-json-of-reservations-is-a-table).
   */
  private static int onResourceOrReservation(
      CommandRun run, Settings settings, Keyword verb, List<String> words) {
    RequestWords request = RequestWords.of(words.subList(2, words.size()));
    SacctmgrRun session = new SacctmgrRun(run, settings.immediate);
    if (ResourceEditor.ENTITY.matches(words.get(1))) {
      ResourceEditor editor = new ResourceEditor(run, session);
      if (verb.equals(SHOW) || verb.equals(ADD)) {
        return verb.equals(ADD)
            ? editor.add(request.terms())
            : editor.show(request.terms(), settings.style);
      }
      return verb.equals(MODIFY) ? editor.modify(request) : editor.delete(request.where());
    } else if (!verb.equals(SHOW)) {
      throw noEntity(verb);
    }
    ReservationListing listing = new ReservationListing(run, session, request.terms());
    if (!listing.isConfirmed()) {
      return 1;
    }
    listing.print(settings.style);
    return 0;
  }

  private static int coordinate(CoordinatorEditor editor, Keyword verb) {
    if (verb.equals(ADD) || verb.equals(DELETE)) {
      return verb.equals(ADD) ? editor.add() : editor.delete();
    }
    throw noEntity(verb);
  }

  private static int change(
      SacctmgrRun session, Keyword verb, Entity entity, RequestWords request) {
    Editor editor =
        switch (entity) {
          case ACCOUNT -> new AccountEditor(session);
          case USER -> new UserEditor(session);
          case QOS -> new QosEditor(session);
          case CLUSTER -> new ClusterEditor(session);
          case ASSOCIATION, COORDINATOR, TRES, WCKEY -> throw noEntity(verb);
        };
    if (verb.equals(ADD)) {
      return editor.add(request.terms());
    }
    if (verb.equals(MODIFY) && request.set().isEmpty()) {
      throw CommandFailure.plain(1, " You didn't give me anything to set");
    }
    if (verb.equals(DELETE) && request.where().isEmpty()) {
      throw CommandFailure.plain(1, " No conditions given to remove, not executing.");
    }
    WhereClause where = new WhereClause(entity, request.where(), ImmutableSet.of());
    Optional<Term> usage = request.set().stream().filter(UsageEditor::isAskedBy).findFirst();
    if (verb.equals(MODIFY) && usage.isPresent() && entity != Entity.CLUSTER) {
      return new UsageEditor(session, usage.get()).set(entity, where);
    }
    return verb.equals(MODIFY) ? editor.modify(where, request.set()) : editor.delete(where);
  }

  private static CommandFailure noEntity(Keyword verb) {
    return CommandFailure.plain(
        1,
        verb.equals(SHOW)
            ? """
              No valid entity in list command
              Input line must include "Account", "Association", "Cluster", "Configuration",
              "Event", "Federation", "Problem", "QOS", "Resource", "Reservation",
              "RunAwayJobs", "Stats", "Transaction", "TRES", "User", or "WCKey"\
              """
            : noEntityToChange(verb));
  }

  private static String noEntityToChange(Keyword verb) {
    if (verb.equals(MODIFY)) {
      return """
          No valid entity in modify command
          Input line must include "Account", "Cluster", "Federation", "Job", "QOS", "Resource" or "User"\
          """;
    }
    return "No valid entity in "
        + (verb.equals(ADD) ? "add" : "delete")
        + """
           command
          Input line must include "Account", "Cluster", "Coordinator", "Federation", "QOS", "Resource", or "User"\
          """;
  }

  @Override
  public List<ManualTable> manual() {
    ManualTable verbs =
        new ManualTable(
            "Commands",
            ImmutableList.of(
                new ManualTable.Row(
                    ADD.names(),
                    Support.MODELLED,
                    "Add an account, a user, a coordinator, a QOS or a resource"),
                new ManualTable.Row(
                    MODIFY.names(),
                    Support.MODELLED,
                    "Set something on an account, a user, a QOS, a resource or the cluster"),
                new ManualTable.Row(DELETE.names(), Support.MODELLED, "Remove one of those"),
                new ManualTable.Row(
                    SHOW.names(),
                    Support.MODELLED,
                    "List accounts, users, QOS, associations, WCKeys, resources, reservations, runaway jobs, the cluster or TRES"),
                new ManualTable.Row(
                    DUMP.names(), Support.MODELLED, "Write the QOS, accounts and users to a file"),
                new ManualTable.Row(
                    LOAD.names(), Support.MODELLED, "Add and change what such a file has"),
                new ManualTable.Row(HELP.names(), Support.MODELLED, "As --help"),
                new ManualTable.Row(VERSION.names(), Support.MODELLED, "As --version"),
                new ManualTable.Row(PING.names(), Support.MODELLED, "Say that slurmdbd is up"),
                new ManualTable.Row(
                    "clear, reconfigure, rollup",
                    Support.NO_EFFECT,
                    "slurmdbd has nothing to keep up"),
                new ManualTable.Row(INTERACTIVE.names(), Support.NO_EFFECT, ""),
                new ManualTable.Row(NOT_MODELLED.names(), Support.NOT_MODELLED, "")));
    return ImmutableList.of(OPTIONS.manual(), verbs, EntityFields.manual());
  }
}
