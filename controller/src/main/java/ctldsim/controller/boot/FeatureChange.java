package ctldsim.controller.boot;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import ctldsim.common.conf.HelpersConf;
import ctldsim.controller.node.FeatureSets;
import ctldsim.controller.node.Node;
import ctldsim.protocol.job.ResourceRequest;
import ctldsim.protocol.node.NodeFlag;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What must change for a job to have its features.
 *
 * @param features the changeable ones that its nodes are to have
 * @param nodes those of its nodes on which they are not all active
 */
record FeatureChange(ImmutableList<String> features, ImmutableList<Node> nodes) {
  private static final FeatureChange NONE =
      new FeatureChange(ImmutableList.of(), ImmutableList.of());

  /** What the job prefers goes first, as long as no node that is in use must change for it. */
  static FeatureChange of(ResourceRequest asked, List<Node> nodes, HelpersConf helpers) {
    return to(asked.prefer(), nodes, helpers)
        .filter(change -> change.nodes().stream().allMatch(FeatureChange::canChangeNow))
        .or(() -> to(asked.constraint(), nodes, helpers))
        .orElse(NONE);
  }

  /** Of the sets that all {@code nodes} can have, one that they do have, or else the first. */
  private static Optional<FeatureChange> to(
      @Nullable String constraint, List<Node> nodes, HelpersConf helpers) {
    List<FeatureChange> changes =
        FeatureSets.of(constraint, helpers).stream()
            .filter(set -> nodes.stream().allMatch(node -> node.canHave(set, helpers)))
            .map(
                set ->
                    new FeatureChange(
                        set.stream().filter(helpers::isChangeable).collect(toImmutableList()),
                        nodes.stream()
                            .filter(node -> !node.activeFeatures().containsAll(set))
                            .collect(toImmutableList())))
            .toList();
    return changes.stream()
        .filter(change -> change.nodes().isEmpty())
        .findFirst()
        .or(() -> changes.stream().findFirst());
  }

  /** A cloud node changes only when it boots (scenario cloud-node-boots-with-feature). */
  static boolean canChangeNow(Node node) {
    return !node.hasJobs() && (!node.has(NodeFlag.CLOUD) || node.has(NodeFlag.POWERED_DOWN));
  }
}
