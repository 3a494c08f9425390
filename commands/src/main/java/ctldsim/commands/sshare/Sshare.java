package ctldsim.commands.sshare;

import com.google.common.collect.ImmutableList;
import ctldsim.commands.Command;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.commands.getopt.ManualTable;
import ctldsim.commands.getopt.OptionTable;
import ctldsim.commands.report.ReportStyle;
import ctldsim.commands.show.Words;
import ctldsim.common.process.User;
import ctldsim.controller.Controller;
import ctldsim.controller.slurmdbd.AccountingDatabase;
import ctldsim.protocol.accounting.Association;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lists the associations with their shares and their usage. */
public final class Sshare implements Command {
  private static final class Settings {
    final ReportStyle style = new ReportStyle();
    boolean allUsers;
    boolean usersOnly;
    boolean detailed;
    boolean partitions;
    @Nullable String accounts;
    @Nullable String users;
    @Nullable String format;
  }

  private static final OptionTable<Settings> OPTIONS =
      ReportStyle.addOptions(new OptionTable<Settings>(), settings -> settings.style)
          .value(
              "A|accounts=LIST",
              "Only these accounts",
              (settings, list) -> settings.accounts = list)
          .flag("a|all", "All users, not only oneself", settings -> settings.allUsers = true)
          .flag("l|long", "More fields", settings -> settings.detailed = true)
          .flag(
              "m|partition",
              "Add each association's partition",
              settings -> settings.partitions = true)
          .value(
              "o|format=FIELDS",
              "The fields to print",
              (settings, fields) -> settings.format = fields)
          .value("u|users=LIST", "These users", (settings, list) -> settings.users = list)
          .flag("U|Users", "No rows for accounts", settings -> settings.usersOnly = true)
          .flag("h", "Print no header", settings -> settings.style.omitHeader())
          .noEffect("v|verbose")
          .notModelled("e|helpformat M|cluster|clusters= json[=] yaml[=]");

  @Override
  public void start(CommandRun run) {
    Settings settings = new Settings();
    OPTIONS.parse(run.name(), run.arguments(), settings);
    run.callController(
        controller -> {
          boolean fairTree = controller.priorities().fairShare().usesFairTree();
          ShareRow.FIELDS.print(
              settings.format != null ? settings.format : usualFormat(settings, fairTree),
              rows(controller, settings, run.user()),
              settings.style,
              run.stdout(),
              name -> CommandFailure.error("Invalid field requested: \"" + name + "\""));
          run.exit(0);
        },
        refusal -> {
          throw CommandFailure.plain(
              1, "Couldn't get shares from controller: " + refusal.error().text());
        });
  }

  private static String usualFormat(Settings settings, boolean fairTree) {
    String start =
        "Account,User"
            + (settings.partitions ? ",Partition" : "")
            + ",RawShares,NormShares,RawUsage";
    return settings.detailed
        ? start
            + ",NormUsage,EffectvUsage,FairShare"
            + (fairTree ? ",LevelFS" : "")
            + ",GrpTRESMins,TRESRunMins"
        : start + ",EffectvUsage,FairShare";
  }

  private static List<ShareRow> rows(Controller controller, Settings settings, User caller) {
    List<ShareRow> rows = new ArrayList<>();
    if (!controller.accounting().enforcement().database()) {
      return rows;
    }
    AccountingDatabase database = controller.accounting().database();
    String users = settings.users != null ? settings.users : caller.name();
    Map<String, Integer> depths = new HashMap<>();
    for (Association association : database.tree()) {
      Association.Key key = association.key();
      boolean wanted =
          key.isUser()
              ? settings.allUsers || Words.contain(users, key.user())
              : !settings.usersOnly;
      if (wanted
          && (settings.accounts == null || Words.contain(settings.accounts, key.account()))) {
        int depth = depths.getOrDefault(association.parent(), -1) + 1;
        rows.add(new ShareRow(controller, association, depth));
        if (!key.isUser()) {
          depths.put(key.account(), depth);
        }
      }
    }
    return rows;
  }

  @Override
  public List<ManualTable> manual() {
    return ImmutableList.of(OPTIONS.manual(), ShareRow.FIELDS.manual());
  }
}
