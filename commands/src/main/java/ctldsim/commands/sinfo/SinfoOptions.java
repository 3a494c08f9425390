package ctldsim.commands.sinfo;

import com.google.common.collect.ImmutableList;
import ctldsim.commands.ClusterOption;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.commands.getopt.NoEffect;
import ctldsim.commands.getopt.OptionTable;
import ctldsim.commands.getopt.OptionVariables;
import ctldsim.commands.json.DataFormat;
import ctldsim.commands.layout.FieldHelp;
import ctldsim.commands.show.ListingStyle;
import ctldsim.commands.show.Words;
import ctldsim.common.error.InputException;
import ctldsim.common.hostlist.HostList;
import ctldsim.protocol.node.NodeFlag;
import ctldsim.protocol.node.NodeStatus;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What one sinfo was asked for. */
final class SinfoOptions {
  static final OptionTable<SinfoOptions> TABLE =
      DataFormat.addOptions(new OptionTable<SinfoOptions>(), (to, format) -> to.dataFormat = format)
          .flag("a|all", "Also hidden partitions", to -> to.showsHidden = true)
          .flag("d|dead", "Only nodes that do not respond", to -> to.onlyDead = true)
          .flag("e|exact", "Nodes of different sizes get different rows", to -> to.exact = true)
          .value(
              "o|format=FORMAT", "The columns, by letter", (to, text) -> to.setFormat(text, false))
          .value("O|Format=FORMAT", "The columns, by name", (to, text) -> to.setFormat(text, true))
          .flag("F|future", "Also FUTURE nodes", to -> to.showsFuture = true)
          .flag("helpformat", "List the letters of -o", to -> to.fieldHelp = FieldHelp.LETTERS)
          .flag("helpFormat", "List the names of -O", to -> to.fieldHelp = FieldHelp.NAMES)
          .flag("helpstate", "List the states", to -> to.listsStates = true)
          .flag("hide", "No hidden partitions", to -> to.showsHidden = false)
          .flag(
              "R|list-reasons",
              "The nodes that are out of service, and why",
              to -> to.listsReasons = true)
          .flag("l|long", "Add the date and more columns", to -> to.isLong = true)
          .flag("N|Node", "One row for each node in each partition", to -> to.perNode = true)
          .value("n|nodes=HOSTS", "Only these nodes", (to, list) -> to.nodes = expand(list))
          .flag("h|noheader", "No header", to -> to.withHeader = false)
          .value(
              "p|partition=NAMES",
              "Only these partitions",
              (to, list) -> to.partitions = Words.of(list))
          .flag("T|reservation", "List reservations instead", to -> to.listsReservations = true)
          .flag("r|responding", "Only nodes that respond", to -> to.onlyResponding = true)
          .value(
              "S|sort=LETTERS",
              "Sort by these; a minus reverses one, and #P is file order",
              (to, keys) -> to.sort = keys)
          .value(
              "t|states=STATES",
              "Only nodes in these states; & or + means and, ~ or ! not",
              (to, list) -> to.states = StateFilter.parse(list))
          .flag("s|summarize", "One row for each partition", to -> to.summarizes = true)
          .value(ClusterOption.FORM, ClusterOption.HELP, (to, list) -> to.clusters = list)
          .noEffect("federation local", NoEffect.ONE_CLUSTER)
          .noEffect("noconvert", "sizes are printed in MiB anyway")
          .noEffect("v|verbose", NoEffect.DEBUGGING)
          .notModelled("autocomplete= i|iterate=");

  static final OptionVariables<SinfoOptions> VARIABLES =
      new OptionVariables<>(
              TABLE,
              "SLURM_CLUSTERS=clusters SINFO_ALL=all SINFO_FEDERATION=federation SINFO_FORMAT=format SINFO_FUTURE=future"
                  + " SINFO_LOCAL=local SINFO_PARTITION=partition SINFO_SORT=sort")
          .ofListings();

  @Nullable ImmutableList<String> nodes;
  @Nullable List<String> partitions;
  @Nullable Predicate<NodeStatus> states;
  @Nullable String format;
  @Nullable String sort;
  @Nullable String clusters;
  @Nullable DataFormat dataFormat;
  boolean formatHasNames;
  boolean withHeader = true;
  boolean showsHidden;
  boolean showsFuture;
  boolean onlyDead;
  boolean onlyResponding;
  boolean exact;
  boolean isLong;
  boolean perNode;
  boolean summarizes;
  boolean listsReasons;
  boolean listsReservations;
  boolean listsStates;
  @Nullable FieldHelp fieldHelp;
  final ListingStyle style;

  private SinfoOptions(ListingStyle style) {
    this.style = style;
  }

  static SinfoOptions read(CommandRun run) {
    SinfoOptions options = new SinfoOptions(new ListingStyle(run));
    VARIABLES.apply(run.name(), run.environment(), options);
    String preset = options.format;
    options.format = null;
    TABLE.parse(run.name(), run.arguments(), options);
    if (options.format == null) {
      boolean choosesLayout = options.summarizes || options.perNode || options.listsReasons;
      options.format = choosesLayout ? null : preset;
      options.formatHasNames = options.format == null;
    }
    if (options.listsReasons && options.states == null) {
      options.states = StateFilter.parse("down,fail,drain");
    }
    return options;
  }

  private void setFormat(String text, boolean hasNames) {
    format = text;
    formatHasNames = hasNames;
  }

  private static ImmutableList<String> expand(String hostList) {
    try {
      return HostList.expand(hostList);
    } catch (InputException malformed) {
      throw CommandFailure.error("'" + hostList + "' invalid entry for --nodes");
    }
  }

  boolean accepts(NodeStatus status) {
    return (status.has(NodeFlag.NOT_RESPONDING) ? !onlyResponding : !onlyDead)
        && (states == null || states.test(status));
  }
}
