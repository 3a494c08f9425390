package ctldsim.commands.sinfo;

import ctldsim.commands.json.DataMap;
import ctldsim.commands.json.NodeData;
import ctldsim.commands.json.PartitionData;
import ctldsim.commands.layout.Layout;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.SlurmConf;
import ctldsim.protocol.node.NodeReason;
import ctldsim.protocol.node.NodeView;
import java.util.List;
import java.util.LongSummaryStatistics;

/** A row as {@code sinfo --json} gives it, with Slurm's keys in Slurm's order. */
final class GroupData {
  private final SlurmConf site;
  private final Layout<NodeGroup> layout;

  GroupData(SlurmConf site, Layout<NodeGroup> layout) {
    this.site = site;
    this.layout = layout;
  }

  DataMap of(NodeGroup row) {
    return new DataMap()
        .put("port", row.nodes().isEmpty() ? 0 : site.number(ConfKey.SLURMD_PORT))
        .put(
            "node",
            new DataMap()
                .put("state", row.status().map(NodeData::stateWords).orElse(List.of("UNKNOWN"))))
        .put("nodes", nodes(row))
        .put("cpus", cpus(row))
        .put("sockets", range(row.range(NodeConf::sockets)))
        .put("cores", range(row.range(NodeConf::coresPerSocket)))
        .put("threads", range(row.range(NodeConf::threadsPerCore)))
        .put("disk", range(row.range(NodeConf::tmpDisk)))
        .put("memory", memory(row))
        .put("weight", range(row.range(NodeConf::weight)))
        .put(
            "features",
            new DataMap()
                .put("total", row.text(node -> String.join(",", node.conf().features())))
                .put("active", row.text(node -> String.join(",", node.activeFeatures()))))
        .put(
            "gres",
            new DataMap()
                .put("total", row.text(NodeView::gres))
                .put("used", row.text(NodeView::gresUsed)))
        .blank("cluster")
        .put("comment", row.text(node -> node.notes().comment()))
        .put("extra", row.text(node -> node.notes().extra()))
        .put(
            "reason",
            new DataMap()
                .put("description", row.reason().map(NodeReason::text).orElse(""))
                .putMoment("time", row.reason().map(NodeReason::time).orElse(0L)))
        .put("reservation", row.text(NodeView::reservation))
        .put("reason_set_by_user", row.reason().map(reason -> reason.user().name()).orElse(""))
        .put(
            "resource_spec",
            new DataMap()
                .put("cpus", row.text(node -> node.conf().specialCpus()))
                .put("memory", row.first().map(node -> node.conf().memSpecLimit()).orElse(0L)))
        .put("partition", PartitionData.of(row.partition()));
  }

  private DataMap nodes(NodeGroup row) {
    return tally(row.nodeTally())
        .put("hostnames", ifInFormat("NodeHost", row.names(node -> node.notes().hostname())))
        .put("addresses", ifInFormat("NodeAddr", row.names(node -> node.notes().address())))
        .put("nodes", row.names(NodeView::name));
  }

  /** sinfo gathers host names and addresses only if the format has that field. */
  private List<String> ifInFormat(String field, List<String> values) {
    return layout.columns().stream().anyMatch(column -> column.field().names().contains(field))
        ? values
        : List.of();
  }

  private static DataMap cpus(NodeGroup row) {
    LongSummaryStatistics each = row.range(NodeConf::cpus);
    long most = row.nodes().isEmpty() ? 0 : PartitionData.limit(row.conf().maxCpusPerNode());
    return tally(row.cpuTally())
        .put("minimum", each.getMin())
        .put("maximum", each.getMax())
        .put("load", new DataMap().put("minimum", 0).put("maximum", 0))
        .put("per_node", new DataMap().number("max", most));
  }

  private static DataMap memory(NodeGroup row) {
    DataMap free =
        row.freeMemory()
            .map(
                range ->
                    new DataMap()
                        .number("minimum", range.getMin())
                        .number("maximum", range.getMax()))
            .orElseGet(() -> new DataMap().unset("minimum").unset("maximum"));
    return range(row.range(NodeConf::realMemory))
        .put("free", free)
        .put("allocated", row.allocatedMemory());
  }

  private static DataMap tally(NodeGroup.Tally tally) {
    return new DataMap()
        .put("allocated", tally.allocated())
        .put("idle", tally.idle())
        .put("other", tally.other())
        .put("total", tally.total());
  }

  private static DataMap range(LongSummaryStatistics range) {
    return new DataMap().put("minimum", range.getMin()).put("maximum", range.getMax());
  }
}
