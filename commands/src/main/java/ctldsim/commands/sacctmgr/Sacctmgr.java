package ctldsim.commands.sacctmgr;

import com.google.common.collect.ImmutableList;
import ctldsim.commands.Command;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.commands.getopt.ManualTable;
import ctldsim.commands.getopt.OptionTable;
import ctldsim.commands.getopt.Support;
import ctldsim.commands.report.Keyword;
import ctldsim.commands.report.ReportStyle;
import ctldsim.common.error.NotModelledException;
import ctldsim.controller.accounting.Enforcement;
import ctldsim.protocol.accounting.AccountUser;
import java.util.List;
import java.util.stream.Stream;

/** Shows and changes the accounting database. It works while the controller is down. */
public final class Sacctmgr implements Command {
  private static final Keyword SHOW = new Keyword("show/3 list/1");
  private static final Keyword ADD = new Keyword("add/3 create/3");
  private static final Keyword MODIFY = new Keyword("modify/1 update/1");
  private static final Keyword DELETE = new Keyword("delete/3 remove/3");
  private static final Keyword NOT_MODELLED =
      new Keyword("archive/3 clear/3 dump/3 load/2 ping/3 reconfigure/3 rollup/2 shutdown/4");

  private static final class Settings {
    final ReportStyle style = new ReportStyle();
    boolean immediate;

    boolean withAssociations;
  }

  private static final OptionTable<Settings> OPTIONS =
      ReportStyle.addOptions(new OptionTable<Settings>(), settings -> settings.style)
          .flag(
              "i|immediate",
              "Commit a change without asking",
              settings -> settings.immediate = true)
          .flag(
              "s|associations",
              "The same as WithAssoc",
              settings -> settings.withAssociations = true)
          .noEffect("o|oneliner Q|quiet v|verbose")
          .notModelled("r|readonly json[=] yaml[=]");

  @Override
  public void start(CommandRun run) {
    Settings settings = new Settings();
    List<String> words = OPTIONS.parse(run.name(), run.arguments(), settings);
    if (!Enforcement.of(run.cluster().config().slurm()).database()) {
      throw CommandFailure.plain(
          1,
          "You are not running a supported accounting_storage plugin\nOnly 'accounting_storage/slurmdbd' is supported.");
    }
    if (words.isEmpty() || NOT_MODELLED.matches(words.get(0))) {
      throw new NotModelledException(
          "sacctmgr " + (words.isEmpty() ? "without a command" : words.get(0)));
    }
    String typed = words.get(0);
    Keyword verb =
        Stream.of(SHOW, ADD, MODIFY, DELETE)
            .filter(each -> each.matches(typed))
            .findFirst()
            .orElseThrow(() -> CommandFailure.plain(1, "invalid keyword: " + typed));
    if (words.size() < 2) {
      throw CommandFailure.plain(1, "too few arguments for keyword:" + typed);
    }
    Entity entity = Entity.named(words.get(1)).orElseThrow(() -> noEntity(verb, typed));
    RequestWords request = RequestWords.of(words.subList(2, words.size()));
    SacctmgrRun session = new SacctmgrRun(run, settings.immediate);
    if (verb.equals(SHOW)) {
      new Listing(session, entity, request.terms(), settings.withAssociations)
          .print(settings.style);
      run.exit(0);
    } else {
      run.exit(change(session, verb, entity, request));
    }
  }

  private static int change(
      SacctmgrRun session, Keyword verb, Entity entity, RequestWords request) {
    Editor editor =
        switch (entity) {
          case ACCOUNT -> new AccountEditor(session);
          case USER -> new UserEditor(session);
          case QOS -> new QosEditor(session);
          case CLUSTER -> new ClusterEditor(session);
          case ASSOCIATION, TRES -> throw noEntity(verb, verb.names().replaceFirst(",.*", ""));
        };
    boolean ofMembers = entity == Entity.ACCOUNT || entity == Entity.USER;
    if (!session.callerIs(
        ofMembers ? AccountUser.AdminLevel.OPERATOR : AccountUser.AdminLevel.ADMINISTRATOR)) {
      throw CommandFailure.plain(
          1,
          ofMembers && verb.equals(ADD)
              ? " error: Only admins/operators/coordinators can add accounts"
              : "sacctmgr: error: Your user doesn't have privilege to perform this action\n Error with request: Access/permission denied");
    }
    if (verb.equals(ADD)) {
      return editor.add(request.terms());
    }
    if (verb.equals(MODIFY) && request.set().isEmpty()) {
      throw CommandFailure.plain(1, " You didn't give me anything to set");
    }
    if (verb.equals(DELETE) && request.where().isEmpty()) {
      throw CommandFailure.plain(1, " No conditions given to remove, not executing.");
    }
    Selection selection = new Selection(session.database(), entity, request.where());
    return verb.equals(MODIFY) ? editor.modify(selection, request.set()) : editor.delete(selection);
  }

  private static CommandFailure noEntity(Keyword verb, String typed) {
    return CommandFailure.plain(
        1,
        verb.equals(SHOW)
            ? """
              No valid entity in list command
              Input line must include "Account", "Association", "Cluster", "Configuration",
              "Event", "Federation", "Problem", "QOS", "Resource", "Reservation",
              "RunAwayJobs", "Stats", "Transaction", "TRES", "User", or "WCKey"\
              """
            : "No valid entity in " + typed + " command");
  }

  @Override
  public List<ManualTable> manual() {
    ManualTable verbs =
        new ManualTable(
            "Commands",
            ImmutableList.of(
                new ManualTable.Row(
                    ADD.names(), Support.MODELLED, "Add an account, a user or a QOS"),
                new ManualTable.Row(
                    MODIFY.names(),
                    Support.MODELLED,
                    "Set something on one of those, or on the cluster"),
                new ManualTable.Row(
                    DELETE.names(), Support.MODELLED, "Remove an account, a user or a QOS"),
                new ManualTable.Row(
                    SHOW.names(),
                    Support.MODELLED,
                    "List those, associations, the cluster or TRES"),
                new ManualTable.Row(NOT_MODELLED.names(), Support.NOT_MODELLED, "")));
    return ImmutableList.of(OPTIONS.manual(), verbs, EntityRow.fields().manual());
  }
}
