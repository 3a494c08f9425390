package ctldsim.commands.sshare;

import com.google.common.collect.ImmutableList;
import ctldsim.commands.ClusterOption;
import ctldsim.commands.Command;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.commands.getopt.ManualTable;
import ctldsim.commands.getopt.NoEffect;
import ctldsim.commands.getopt.OptionTable;
import ctldsim.commands.json.DataAnswer;
import ctldsim.commands.json.DataFormat;
import ctldsim.commands.report.AboutCommand;
import ctldsim.commands.report.Columns;
import ctldsim.commands.report.ReportStyle;
import ctldsim.commands.report.TreeDepths;
import ctldsim.commands.show.Words;
import ctldsim.common.process.User;
import ctldsim.protocol.accounting.ListShares;
import ctldsim.protocol.accounting.ShareView;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lists the associations with their shares and their usage. */
public final class Sshare implements Command {
  private static final int NAME_WIDTH = 18;

  private static final class Settings {
    final AboutCommand about = new AboutCommand();
    final ReportStyle style = new ReportStyle();
    boolean allUsers;
    boolean usersOnly;
    boolean detailed;
    boolean partitions;
    @Nullable DataFormat dataFormat;
    @Nullable String clusters;
    boolean listsFields;
    String accounts = "";
    String users = "";
    @Nullable String format;
  }

  private static final OptionTable<Settings> OPTIONS =
      DataFormat.addOptions(
              ReportStyle.addOptions(
                  AboutCommand.addOptions(
                      new OptionTable<Settings>(), "help|usage", settings -> settings.about),
                  settings -> settings.style),
              (settings, format) -> settings.dataFormat = format)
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
          .flag("e|helpformat", "List the fields", settings -> settings.listsFields = true)
          .value(
              ClusterOption.FORM, ClusterOption.HELP, (settings, list) -> settings.clusters = list)
          .noEffect("v|verbose", NoEffect.DEBUGGING);

  @Override
  public void start(CommandRun run) {
    Settings settings = new Settings();
    OPTIONS.parse(run.name(), run.arguments(), settings);
    if (settings.about.answers(run, this)) {
      return;
    }
    if (settings.listsFields) {
      Columns.printNames(ShareRow.FIELDS.headers(), NAME_WIDTH, run.stdout());
      run.exit(0);
      return;
    }
    ClusterOption.announce(run, settings.clusters, /* header= */ true);
    run.connect(
        connection -> {
          print(connection.ask(request(settings, run.user())), settings, run);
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

  private static ListShares request(Settings settings, User caller) {
    return new ListShares(
        Words.of(settings.accounts),
        settings.allUsers
            ? ImmutableList.of()
            : Words.of(settings.users.isEmpty() ? caller.name() : settings.users));
  }

  private static void print(ListShares.Answer answer, Settings settings, CommandRun run) {
    DataFormat format = settings.dataFormat;
    if (format != null) {
      new DataAnswer(ShareData.of(answer.shares())).print(run, format);
      return;
    }
    TreeDepths depths = new TreeDepths();
    List<ShareRow> rows = new ArrayList<>();
    for (ShareView share : answer.shares()) {
      if (share.key().isUser() || !settings.usersOnly) {
        rows.add(new ShareRow(share, depths.next(share.association())));
      }
    }
    ShareRow.FIELDS.print(
        settings.format != null ? settings.format : usualFormat(settings, answer.usesFairTree()),
        rows,
        settings.style,
        run.stdout(),
        name -> CommandFailure.error("Invalid field requested: \"" + name + "\""));
  }

  @Override
  public List<ManualTable> manual() {
    return ImmutableList.of(OPTIONS.manual(), ShareRow.FIELDS.manual());
  }
}
