package ctldsim.commands.sacctmgr;

import com.google.common.base.Ascii;
import com.google.common.base.CaseFormat;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.report.Report;
import ctldsim.commands.report.ReportStyle;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.process.Output;
import ctldsim.protocol.accounting.Account;
import ctldsim.protocol.accounting.AccountUser;
import ctldsim.protocol.accounting.Association;
import ctldsim.protocol.accounting.Limits;
import ctldsim.protocol.accounting.Qos;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;

/** What {@code sacctmgr load} prints: a line for each change, and tables of what is new. */
final class LoadReport {
  private static final String RULE = "-".repeat(51);
  private static final String LONG_RULE = "-".repeat(62);
  private static final String QOS_COLUMNS =
      "Name:20 Priority:10 GraceTime:10 Preempt:10 PreemptExemptTime:19 PreemptMode:11 Flags:40 UsageThres:10"
          + " UsageFactor:11 GrpTRES:13 GrpTRESMins:13 GrpTRESRunMin:13 GrpJobs:7 GrpSubmit:9 GrpWall:11 MaxTRES:13"
          + " MaxTRESPerNode:14 MaxTRESMins:13 MaxWall:11 MaxTRESPU:13 MaxJobsPU:9 MaxSubmitPU:11 MaxTRESPA:13"
          + " MaxTRESRunMinsPA:22 MaxTRESRunMinsPU:22 MaxJobsPA:9 MaxSubmitPA:11 MinTRES:13";
  private static final String LIMIT_COLUMNS =
      " Share:9 GrpTRESMins:13 GrpTRESRunMin:13 GrpTRES:13 GrpJobs:7 GrpJobsAccrue:13 GrpMem:7 GrpNodes:8"
          + " GrpSubmit:9 GrpWall:11 MaxTRESMins:13 MaxTRES:13 MaxTRESPerNode:14 MaxJobs:7 MaxSubmit:9"
          + " MaxNodes:8 MaxWall:11 QOS:20 Def_QOS:9";
  private static final ImmutableMap<String, String> CHANGE_NAMES =
      ImmutableMap.of(
          "Description",
          "description",
          "Organization",
          "organization",
          "Share",
          "fairshare",
          "Def Acct",
          "Default Account");

  private final Output out;
  private final RecordDraft draft;

  /** The rows of the tables, each with its cells by header. */
  private final List<Map<String, String>> qos = new ArrayList<>();

  private final List<Map<String, String>> accounts = new ArrayList<>();
  private final List<Map<String, String>> users = new ArrayList<>();
  private final List<Map<String, String>> userAssociations = new ArrayList<>();
  private final List<String> qosChanges = new ArrayList<>();

  LoadReport(Output out, RecordDraft draft) {
    this.out = out;
    this.draft = draft;
  }

  /** Has {@code reader} apply a line, and notes what that did. */
  void follow(FlatFileLine line, FlatFileImport reader) {
    Association.Key key = reader.keyOf(line);
    Map<String, String> recordBefore = recordCells(line);
    Map<String, String> associationBefore = associationCells(line, key);
    reader.read(line);
    Map<String, String> row = recordCells(line);
    Map<String, String> association = associationCells(line, key);
    noteChanges(line, recordBefore, row);
    noteChanges(line, associationBefore, association);
    if (line.find("F[airShare]|S[hares]").isEmpty()) {
      association.remove("Share");
    }
    row.putAll(association);
    if (recordBefore.isEmpty() && line.title() == FlatFileLine.Title.QOS) {
      qos.add(row);
    } else if (recordBefore.isEmpty() && line.title() == FlatFileLine.Title.ACCOUNT) {
      accounts.add(row);
    } else if (line.title() == FlatFileLine.Title.USER && associationBefore.isEmpty()) {
      userAssociations.add(row);
      if (recordBefore.isEmpty()) {
        users.add(row);
      }
    }
  }

  private void noteChanges(
      FlatFileLine line, Map<String, String> before, Map<String, String> after) {
    boolean ofQos = line.title() == FlatFileLine.Title.QOS;
    Consumer<String> say = ofQos ? qosChanges::add : out::line;
    after.forEach(
        (header, value) -> {
          String old = before.getOrDefault(header, header.equals("Priority") && ofQos ? "0" : "-1");
          if (!before.isEmpty() && !Ascii.equalsIgnoreCase(old, value)) {
            say.accept(change(line, CHANGE_NAMES.getOrDefault(header, header), old, value));
          }
        });
  }

  void noteMove(FlatFileLine line, String from, String to) {
    out.line(change(line, "Parent", from, to));
  }

  private static String change(FlatFileLine line, String setting, String old, String value) {
    String kind =
        line.title() == FlatFileLine.Title.QOS
            ? "QOS"
            : CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.UPPER_CAMEL, line.title().name());
    return String.format(
        Locale.ROOT,
        " Changed %-21s for %-7s %-10s %8s -> %s",
        setting,
        kind,
        line.name(),
        old,
        value);
  }

  /** What is set on the line's QOS, account or user; nothing if there is none yet. */
  private Map<String, String> recordCells(FlatFileLine line) {
    Map<String, String> cells = new LinkedHashMap<>();
    switch (line.title()) {
      case QOS ->
          Optional.ofNullable(draft.qos.get(line.name()))
              .ifPresent(known -> addCells(known, cells));
      case ACCOUNT ->
          Optional.ofNullable(draft.accounts.get(line.name()))
              .ifPresent(known -> addCells(known, cells));
      case USER ->
          Optional.ofNullable(draft.users.get(line.name()))
              .ifPresent(known -> addCells(known, cells));
      case CLUSTER, PARENT -> {}
    }
    cells.values().removeIf(String::isEmpty);
    return cells;
  }

  private static void addCells(Qos known, Map<String, String> cells) {
    cells.put("Name", known.name());
    cells.put("Description", known.description());
    cells.put("Priority", known.priority() == 0 ? "" : Long.toString(known.priority()));
    cells.put("GraceTime", known.graceTime() == 0 ? "" : SlurmTime.padded(known.graceTime()));
    known
        .preemptExemptTime()
        .ifPresent(time -> cells.put("PreemptExemptTime", SlurmTime.padded(time)));
    cells.put("PreemptMode", Ascii.toLowerCase(Objects.toString(known.preemptMode(), "cluster")));
    cells.put("Flags", QosTerms.flagsOf(known));
    known.usageThreshold().ifPresent(least -> cells.put("UsageThres", Report.decimal(least)));
    cells.put("UsageFactor", known.usageFactor() == 1 ? "" : Report.decimal(known.usageFactor()));
    addCells(known.limits(), QOS_COLUMNS, cells);
  }

  private static void addCells(Account known, Map<String, String> cells) {
    cells.put("Name", known.name());
    cells.put("Description", known.description());
    cells.put("Organization", known.organization());
  }

  private static void addCells(AccountUser known, Map<String, String> cells) {
    cells.put("Name", known.name());
    cells.put("Def Acct", known.defaultAccount());
    cells.put("Def WCKey", known.defaultWckey());
    cells.put(
        "Admin",
        known.adminLevel() == AccountUser.AdminLevel.NONE ? "Not Set" : known.adminLevel().title());
    cells.put("Coord Accounts", String.join(",", known.coordinates()));
  }

  private static void addCells(Limits limits, String columns, Map<String, String> cells) {
    for (LimitKey key : limits.values().isEmpty() ? ImmutableList.<LimitKey>of() : LimitKey.ALL) {
      String header = key.header().equals("GrpTRESRunMins") ? "GrpTRESRunMin" : key.header();
      if (key.tres().isEmpty() && columns.contains(" " + header + ":")) {
        cells.put(header, key.text(limits));
      }
    }
  }

  private Map<String, String> associationCells(FlatFileLine line, Association.Key key) {
    Map<String, String> cells = new LinkedHashMap<>();
    Association own = draft.associations.get(key);
    if (own != null && line.title() != FlatFileLine.Title.QOS) {
      cells.put("User", key.user());
      cells.put("Account", key.account());
      cells.put("ParentName", own.parent());
      cells.put("Share", own.sharesText());
      addCells(own.limits(), LIMIT_COLUMNS, cells);
      cells.put("QOS", String.join(",", own.qos()));
      cells.put("Def QOS", Strings.nullToEmpty(own.defaultQos()));
    }
    cells.values().removeIf(String::isEmpty);
    return cells;
  }

  /** Slurm closes the table of QOS after each row. */
  void printQos() {
    for (int row = 0; row < qos.size(); row++) {
      print(row == 0 ? "QOS" : "", QOS_COLUMNS, qos.subList(row, row + 1), LONG_RULE);
    }
    qosChanges.forEach(out::line);
  }

  /** The column QOS of accounts and users stays empty: a QOS belongs to an association. */
  void printTheRest() {
    print(
        "Accounts",
        "Name:10 Descr:20 Org:20 QOS:20",
        Lists.transform(
            accounts,
            row ->
                ImmutableMap.of(
                    "Name",
                    row.getOrDefault("Name", ""),
                    "Descr",
                    row.getOrDefault("Description", ""),
                    "Org",
                    row.getOrDefault("Organization", ""))),
        RULE);
    print("Account Associations", "Account:10 ParentName:10" + LIMIT_COLUMNS, accounts, LONG_RULE);
    print(
        "Users",
        "Name:10 Def_Acct:10 Def_WCKey:10 QOS:20 Admin:9 Coord_Accounts:20",
        Lists.transform(users, row -> Maps.filterKeys(row, header -> !header.equals("QOS"))),
        RULE);
    print("User Associations", "User:10 Account:10" + LIMIT_COLUMNS, userAssociations, LONG_RULE);
  }

  /** {@code columns} has a {@code Header:width} for each. Without a title there is no header. */
  private void print(String title, String columns, List<Map<String, String>> rows, String rule) {
    if (rows.isEmpty()) {
      return;
    }
    Report<Map<String, String>> table = new Report<>();
    Map<String, String> widths = Splitter.on(' ').withKeyValueSeparator(':').split(columns);
    widths.forEach(
        (name, width) -> {
          String header = name.replace('_', ' ');
          table.add(name, header, Integer.parseInt(width), "", row -> row.getOrDefault(header, ""));
        });
    ReportStyle style = new ReportStyle();
    if (title.isEmpty()) {
      style.omitHeader();
    } else {
      out.line(title);
    }
    table.print(String.join(",", widths.keySet()), rows, style, out, CommandFailure::error);
    out.line(rule + "\n");
  }
}
