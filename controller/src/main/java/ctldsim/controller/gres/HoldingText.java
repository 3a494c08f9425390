package ctldsim.controller.gres;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableList;
import ctldsim.common.gres.GresDevice;
import ctldsim.common.gres.GresSpec;
import ctldsim.common.gres.Holding;
import ctldsim.common.hostlist.Ranges;
import ctldsim.common.message.NodeShare;
import ctldsim.common.version.Behaviour;
import ctldsim.controller.job.Job;
import ctldsim.controller.node.GresUsage;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeGres;
import ctldsim.controller.state.Context;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** How {@code scontrol show job -d} prints what a job holds, and sinfo what a node's jobs do. */
public final class HoldingText {
  private static final String NOTHING = "(null)";

  private final Context context;
  private final GresKnowledge knowledge;

  public HoldingText(Context context, GresKnowledge knowledge) {
    this.context = context;
    this.knowledge = knowledge;
  }

  /** What follows {@code JOB_GRES=}. */
  public String total(Job job) {
    Map<String, Long> totals = new LinkedHashMap<>();
    for (NodeShare share : job.allocation().shares()) {
      for (Holding holding : share.gres()) {
        long count = isUncounted(job, holding, share.node()) ? 0 : holding.count();
        totals.merge(GresSpec.label(holding.name(), holding.type()), count, Long::sum);
      }
    }
    return totals.isEmpty() ? NOTHING : Joiner.on(',').withKeyValueSeparator(':').join(totals);
  }

  /** What follows {@code GRES=} on the line of one node. */
  public String onNode(Job job, NodeShare share) {
    List<Holding> shown = shown(job, share);
    if (shown.isEmpty()
        && job.allocation().shares().stream().anyMatch(other -> !other.gres().isEmpty())) {
      return NOTHING;
    }
    return shown.stream().map(holding -> text(holding, share.node())).collect(joining(","));
  }

  /** A node's {@code GresUsed=}. */
  public String usedOn(Node node) {
    GresUsage usage = node.usage().gres();
    for (Job job : node.jobs()) {
      NodeShare share = job.allocation().shareOn(node.name()).orElseThrow();
      usage =
          usage.changed(
              share.gres().stream()
                  .filter(holding -> isUncounted(job, holding, node.name()))
                  .toList(),
              -1);
    }
    return GresText.used(node.shape().gres(), usage);
  }

  private List<Holding> shown(Job job, NodeShare share) {
    return share.gres().stream().filter(holding -> !isHidden(job, holding)).toList();
  }

  /** 26.05 loses sight of a count of typed GPUs that was asked for otherwise than per node. */
  private boolean isHidden(Job job, Holding holding) {
    return misprints(holding)
        && holding.type() != null
        && job.request().resources().gres().stream()
            .anyMatch(asked -> asked.name().equals(holding.name()) && asked.perNode() == 0);
  }

  private boolean showsNoIndices(Holding holding, String node) {
    return misprints(holding)
        && holding.name().equals(GresSpec.GPU)
        && knowledge.presumesGpuFiles(node);
  }

  /** Either misprint also drops the count from the totals of its type. */
  private boolean isUncounted(Job job, Holding holding, String node) {
    return isHidden(job, holding) || (holding.type() != null && showsNoIndices(holding, node));
  }

  private boolean misprints(Holding holding) {
    return holding instanceof Holding.AwaitingDevices
        && context.version().has(Behaviour.MISPRINTS_COUNTS);
  }

  private String text(Holding holding, String node) {
    String label = GresSpec.label(holding.name(), holding.type());
    if (holding instanceof Holding.Devices devices) {
      return label + ":" + devices.count() + "(" + detail(devices, node) + ")";
    }
    if (showsNoIndices(holding, node)) {
      return label + ":0(IDX:)";
    }
    return label + "(CNT:" + holding.count() + ")";
  }

  private String detail(Holding.Devices held, String node) {
    List<GresDevice> devices =
        context
            .nodes()
            .find(node)
            .flatMap(found -> found.shape().gres(held.name()))
            .map(NodeGres::devices)
            .orElse(ImmutableList.of());
    if (!GresSpec.sharesGpus(held.name()) || devices.size() != held.amounts().length()) {
      return "IDX:" + Ranges.format(held.indices());
    }
    return IntStream.range(0, devices.size())
        .mapToObj(gpu -> held.amounts().get(gpu) + "/" + devices.get(gpu).capacity())
        .collect(joining(","));
  }
}
