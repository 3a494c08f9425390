package ctldsim.commands.sinfo;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import ctldsim.commands.ClusterOption;
import ctldsim.commands.Command;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.commands.Connection;
import ctldsim.commands.getopt.ManualTable;
import ctldsim.commands.json.DataAnswer;
import ctldsim.commands.json.DataMap;
import ctldsim.commands.layout.Column;
import ctldsim.commands.layout.Layout;
import ctldsim.commands.show.Words;
import ctldsim.common.format.SlurmTime;
import ctldsim.protocol.ShowConfig;
import ctldsim.protocol.reservation.ListReservations;
import java.util.List;
import java.util.Objects;

/** Lists partitions and their nodes, or with {@code --reservation} the reservations. */
public final class Sinfo implements Command {
  private static final String PARTITION = "Partition:9 ,Available:.5 ,Time:.10 ,";
  private static final String USUAL = PARTITION + "Nodes:.6 ,StateCompact:.6 ,NodeList:";
  private static final String LONG =
      PARTITION
          + "Size:.10 ,Root:.4 ,OverSubscribe:.8 ,Groups:.10 ,Nodes:.6 ,StateLong:.11 ,"
          + "Reservation:.11 ,NodeList:";
  private static final String SUMMARY = PARTITION + "NodeAIOT:.16 ,NodeList:";
  private static final String NODE = "NodeList:9 ,Nodes:.6 ,Partition:.9 ,";
  private static final String PER_NODE = NODE + "StateCompact:6";
  private static final String PER_NODE_LONG =
      NODE
          + "StateLong:.11 ,CPUs:4 ,SocketCoreThread:.8 ,Memory:.6 ,Disk:.8 ,Weight:.6 ,"
          + "Features:.8 ,Reason:20";
  private static final String REASONS = "Reason:20 ,User:9 ,TimeStamp:19 ,NodeList:";
  private static final String REASONS_LONG =
      "Reason:20 ,UserLong:12 ,TimeStamp:19 ,StateCompact:6 ,NodeList:";

  @Override
  public void start(CommandRun run) {
    SinfoOptions options = SinfoOptions.read(run);
    if (options.listsStates) {
      Words.of(StateFilter.LISTED).forEach(run.stdout()::line);
      run.exit(0);
    } else if (options.fieldHelp != null) {
      options.fieldHelp.print(GroupFields.TABLE, run.stdout());
      run.exit(0);
    } else {
      list(run, options);
    }
  }

  private static void list(CommandRun run, SinfoOptions options) {
    Layout<NodeGroup> layout = layout(run, options);
    if (options.isLong && options.withHeader && options.dataFormat == null) {
      run.stdout().line(SlurmTime.dateLine(run.now()));
    }
    ClusterOption.announce(run, options.clusters, options.withHeader && options.dataFormat == null);
    String call = options.listsReservations ? "slurm_load_reservations" : "slurm_load_partitions";
    run.connect(
        controller -> {
          if (options.listsReservations) {
            ReservationList.print(
                controller.ask(new ListReservations()),
                options.style,
                options.withHeader,
                run.stdout());
          } else {
            printNodes(run, controller, options, layout);
          }
          run.exit(0);
        },
        refusal -> {
          throw CommandFailure.plain(1, call + ": " + refusal.error().text());
        });
  }

  private static Layout<NodeGroup> layout(CommandRun run, SinfoOptions options) {
    String format = Objects.requireNonNullElse(options.format, usualFormat(options));
    if (Ascii.equalsIgnoreCase(format, options.formatHasNames ? "all" : "%all")) {
      if (options.formatHasNames) {
        // The manual lists All, and Slurm prints every field, but only after this complaint.
        run.error("Invalid job format specification: " + format);
      }
      return everyField();
    }
    return options.formatHasNames
        ? Layout.ofNames(
            format,
            GroupFields.TABLE,
            name -> run.error("Invalid job format specification: " + name))
        : Layout.ofLetters(
            format,
            GroupFields.TABLE,
            letter -> run.stderr().line("Invalid node format specification: " + letter));
  }

  /** Unlike squeue, sinfo puts a blank after each field whose letter is a capital. */
  private static Layout<NodeGroup> everyField() {
    ImmutableList.Builder<Column<NodeGroup>> columns = ImmutableList.builder();
    for (Column<NodeGroup> column :
        Layout.ofLetters("%all", GroupFields.TABLE, letter -> {}).columns()) {
      String blank = Ascii.isUpperCase(column.field().names().get(0).charAt(0)) ? " " : "";
      columns.add(
          new Column<>(column.field(), 0, /* rightJustified= */ false, blank + column.suffix()));
    }
    return new Layout<>("", columns.build());
  }

  private static String usualFormat(SinfoOptions options) {
    if (options.summarizes) {
      return SUMMARY;
    } else if (options.perNode) {
      return options.isLong ? PER_NODE_LONG : PER_NODE;
    } else if (options.listsReasons) {
      return options.isLong ? REASONS_LONG : REASONS;
    }
    return options.isLong ? LONG : USUAL;
  }

  private static void printNodes(
      CommandRun run, Connection controller, SinfoOptions options, Layout<NodeGroup> layout) {
    List<NodeGroup> rows = new Grouping(options, layout).rows(controller);
    GroupOrder.sort(
        rows, Objects.requireNonNullElse(options.sort, options.perNode ? "N" : "#P,-t"));
    if (options.dataFormat != null) {
      GroupData data = new GroupData(controller.ask(new ShowConfig()).slurm(), layout);
      new DataAnswer(new DataMap().put("sinfo", Lists.transform(rows, data::of)))
          .print(run, options.dataFormat);
      return;
    }
    Layout<NodeGroup> fitted =
        options.format == null
            ? layout.widenedToFit("Partition", rows).widenedToFit("NodeList", rows)
            : layout;
    fitted.print(rows, options.withHeader, run.stdout());
  }

  @Override
  public List<ManualTable> manual() {
    return List.of(
        SinfoOptions.TABLE.manual(), SinfoOptions.VARIABLES.manual(), GroupFields.TABLE.manual());
  }
}
