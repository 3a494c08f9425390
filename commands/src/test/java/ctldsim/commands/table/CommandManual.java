package ctldsim.commands.table;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.collect.Multimaps;
import ctldsim.commands.getopt.ManualTable;
import ctldsim.commands.getopt.Support;
import java.util.List;

/** The manual's page on Slurm's commands, made from their own tables. */
final class CommandManual {
  private static final String INTRODUCTION =
      """
      # Slurm's commands

      These are the commands that a scenario's steps, the shell and job scripts can run. Options are read
      as GNU `getopt_long` reads them: `-N2`, `-HN2`, `--nodes 2`, `--nodes=2`, or any unique prefix.
      `--help` and `--version` work as a command's first argument.

      Each table lists what is modelled. Under it come two lists:

      - **No effect**: an option that changes nothing, for the reason given, or a field that always prints what
        Slurm prints when the feature is not in use.
      - **Not modelled**: using it ends the run with status 3.

      This page is generated from the commands' tables. After changing one, rewrite it with
      `mvn -pl commands -am test -Dtest=CommandManualTest -Dsurefire.failIfNoSpecifiedTests=false -Dupdate`.
      """;

  private CommandManual() {}

  static String markdown() {
    StringBuilder page = new StringBuilder(INTRODUCTION);
    for (String name : Commands.names()) {
      page.append("\n## ").append(name).append('\n');
      Commands.build(name).manual().forEach(table -> append(page, name, table));
    }
    return page.toString();
  }

  private static void append(StringBuilder page, String command, ManualTable table) {
    String owner = table.title().startsWith(command) ? "" : command + ": ";
    page.append("\n### ").append(owner).append(table.title()).append('\n');
    List<ManualTable.Row> modelled = rows(table, Support.MODELLED);
    if (!modelled.isEmpty()) {
      page.append("\n| Name | Meaning |\n|---|---|\n");
      modelled.forEach(
          row ->
              page.append("| `" + cell(row.name()) + "` | " + cell(sentence(row.help())) + " |\n"));
    }
    Multimaps.index(rows(table, Support.NO_EFFECT), ManualTable.Row::help)
        .asMap()
        .forEach(
            (reason, rows) ->
                appendList(
                    page,
                    reason.isEmpty() ? "No effect" : "No effect (" + reason + ")",
                    List.copyOf(rows)));
    appendList(page, "Not modelled", rows(table, Support.NOT_MODELLED));
  }

  private static void appendList(StringBuilder page, String title, List<ManualTable.Row> rows) {
    if (!rows.isEmpty()) {
      page.append(
          rows.stream()
              .map(row -> "`" + row.name() + "`")
              .collect(joining("; ", "\n" + title + ": ", ".\n")));
    }
  }

  private static List<ManualTable.Row> rows(ManualTable table, Support support) {
    return table.rows().stream().filter(row -> row.support() == support).toList();
  }

  private static String sentence(String help) {
    return Ascii.toUpperCase(help.charAt(0)) + help.substring(1);
  }

  private static String cell(String text) {
    return text.replace("|", "\\|");
  }
}
