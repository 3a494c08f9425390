package ctldsim.commands.sacctmgr;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import ctldsim.common.conf.ConfigText;
import ctldsim.common.error.InputException;
import ctldsim.common.error.SourceLocation;
import ctldsim.protocol.accounting.Association;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the output of {@code sshare -alP}, with or without {@code -m} and the header. */
final class ShareTable {
  private static final String COMMAND = "sshare -almP";
  private static final Pattern WHOLE_NUMBER = Pattern.compile("\\d{1,20}");
  private static final String ACCOUNT = "Account";
  private static final String RAW_USAGE = "RawUsage";

  /**
   * One association.
   *
   * @param depth how far its account is indented
   * @param rawUsage billing times seconds
   * @param usedMinutes GrpTRESRaw, where sshare was asked for it
   */
  record Share(
      Association.Key key,
      int depth,
      String rawShares,
      double rawUsage,
      String minutesLimit,
      String usedMinutes,
      SourceLocation place) {}

  private ShareTable() {}

  static List<Share> parse(ConfigText file) {
    List<ParsableTable.Row> all = ParsableTable.rowsOf(file, COMMAND);
    if (all.isEmpty()) {
      return ImmutableList.of();
    }
    ParsableTable headed = ParsableTable.withHeader(all);
    ParsableTable table =
        headed.has(RAW_USAGE) && headed.has(ACCOUNT)
            ? headed
            : new ParsableTable(headerOf(all.get(0)), all);
    return table.rows().stream().map(row -> shareOf(table, row)).toList();
  }

  /** Without a header, the place of NormShares, the first fraction, tells whether -m was given. */
  private static List<String> headerOf(ParsableTable.Row row) {
    int normShares =
        Iterables.indexOf(Iterables.skip(row.cells(), 2), cell -> cell.matches("\\d\\.\\d{6}"));
    return switch (normShares) {
      case 1 -> ImmutableList.of(ACCOUNT, "User", "RawShares", "NormShares", RAW_USAGE);
      case 2 ->
          ImmutableList.of(ACCOUNT, "User", "Partition", "RawShares", "NormShares", RAW_USAGE);
      default -> throw ParsableTable.notOf(COMMAND, row.place());
    };
  }

  private static Share shareOf(ParsableTable table, ParsableTable.Row row) {
    String indented = table.cell(row, ACCOUNT).stripTrailing();
    String account = indented.strip();
    String usage = table.cell(row, RAW_USAGE).strip();
    if (account.isEmpty() || !WHOLE_NUMBER.matcher(usage).matches()) {
      throw new InputException(
          row.place(),
          account.isEmpty()
              ? "the line has no account"
              : "RawUsage '" + usage + "' is not a whole number",
          "this should be the output of " + COMMAND);
    }
    return new Share(
        new Association.Key(
            Ascii.toLowerCase(account),
            table.cell(row, "User").strip(),
            table.cell(row, "Partition").strip()),
        indented.length() - account.length(),
        table.cell(row, "RawShares").strip(),
        Double.parseDouble(usage),
        table.cell(row, "GrpTRESMins").strip(),
        table.cell(row, "GrpTRESRaw").strip(),
        row.place());
  }

  /**
   * The tree that the rows show, as the lines of a dump, for a site that has none. An account whose
   * own row is missing is put under root.
   */
  static List<FlatFileLine> asDump(List<Share> shares) {
    String root = Association.Key.ROOT.account();
    List<FlatFileLine> lines = new ArrayList<>();
    Set<String> known = new HashSet<>(ImmutableList.of(root));
    TreeMap<Integer, String> lastAtDepth = new TreeMap<>();
    for (Share share : shares) {
      String account = share.key().account();
      if (known.add(account)) {
        Map.Entry<Integer, String> above =
            share.key().isUser() ? null : lastAtDepth.lowerEntry(share.depth());
        lines.add(line(FlatFileLine.Title.PARENT, above == null ? root : above.getValue(), share));
        lines.add(
            line(FlatFileLine.Title.ACCOUNT, account, share)
                .withTerms(share.key().isUser() ? ImmutableList.of() : termsOf(share)));
      }
      if (share.key().isUser()) {
        lines.add(line(FlatFileLine.Title.PARENT, account, share));
        lines.add(
            line(FlatFileLine.Title.USER, share.key().user(), share).withTerms(termsOf(share)));
      } else {
        lastAtDepth.tailMap(share.depth()).clear();
        lastAtDepth.put(share.depth(), account);
      }
    }
    return lines;
  }

  private static FlatFileLine line(FlatFileLine.Title title, String name, Share share) {
    return new FlatFileLine(title, name, ImmutableList.of(), share.place());
  }

  private static List<Term> termsOf(Share share) {
    return Stream.of(
            "Partition=" + share.key().partition(),
            "Fairshare=" + share.rawShares(),
            "GrpTRESMins=" + share.minutesLimit())
        .filter(word -> !word.endsWith("="))
        .map(Term::of)
        .toList();
  }
}
