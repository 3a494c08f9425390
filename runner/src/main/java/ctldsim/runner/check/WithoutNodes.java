package ctldsim.runner.check;

import com.google.common.collect.Streams;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.PartitionConf;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.error.SourceLocation;
import ctldsim.runner.scenario.ExpectedResult;
import java.util.List;
import java.util.stream.Stream;

/** What a configuration that declares no node means for the dynamic nodes that it waits for. */
final class WithoutNodes {
  private static final String ID = "dynamic-nodes";
  private static final long RETURNS_ANY_NODE = 2;
  private static final NodeConf POD = NodeConf.smallest("pod1");
  private static final String CREATE = "scontrol create nodename=" + POD.name() + " state=";

  private final CheckedSite site;
  private final SlurmConf conf;
  private final SourceLocation line;

  private WithoutNodes(CheckedSite site) {
    this.site = site;
    this.conf = site.conf();
    this.line =
        site.lineOf(ConfKey.MAX_NODE_COUNT).orElseGet(() -> conf.partitions().get(0).location());
  }

  static Stream<Finding> findIn(CheckedSite site) {
    if (!site.conf().nodes().isEmpty() || site.conf().partitions().isEmpty()) {
      return Stream.empty();
    }
    WithoutNodes rules = new WithoutNodes(site);
    return site.conf().allowsDynamicNodes()
        ? Streams.concat(
            Stream.of(rules.summary()),
            rules.closedPartitions(),
            rules.replacementStaysDown(),
            rules.creationIsRefused())
        : Stream.of(rules.noRoom());
  }

  private Finding noRoom() {
    return new Finding(
        ID,
        Finding.Severity.ERROR,
        line,
        "There is no NodeName line, and no MaxNodeCount that would leave room for a dynamic node. The cluster can never have a node.",
        "Declare the nodes, or set MaxNodeCount to the most that scontrol create and slurmd -Z may add",
        () -> Stream.of(refused("No node can be created", "future")));
  }

  private Finding summary() {
    List<PartitionConf> open = conf.partitions().stream().filter(this::takesNewNodes).toList();
    boolean refuses = !conf.text(ConfKey.ENFORCE_PART_LIMITS).orElse("NO").equals("NO");
    return new Finding(
        ID,
        Finding.Severity.NOTE,
        line,
        "There is no NodeName line. Up to "
            + conf.maxNodeCount()
            + " nodes can be added by scontrol create or slurmd -Z"
            + (open.isEmpty() ? "" : ", and may join " + CheckedSite.partitionNames(open))
            + ". While a partition is empty its jobs "
            + (refuses ? "are refused, by EnforcePartLimits" : "wait as PartitionConfig")
            + ", and a job that names a feature that no node has yet is refused. Nothing that depends on the nodes' hardware was checked.",
        "To try the cluster, describe its machines in a scenario, as conf/kubernetes/cluster.yaml does");
  }

  private boolean takesNewNodes(PartitionConf partition) {
    return !partition.writtenNodes().isEmpty();
  }

  private Stream<Finding> closedPartitions() {
    return conf.partitions().stream()
        .filter(partition -> !takesNewNodes(partition))
        .map(
            partition ->
                new Finding(
                    ID,
                    Finding.Severity.WARNING,
                    partition.location(),
                    "Partition "
                        + partition.name()
                        + " names no nodes, so no dynamic node joins it. Its jobs wait until scontrol update gives it some, which a reconfigure undoes.",
                    "Write Nodes=ALL, or name a NodeSet that has the nodes' Feature"));
  }

  private Stream<Finding> replacementStaysDown() {
    long setting = conf.number(ConfKey.RETURN_TO_SERVICE);
    if (setting == RETURNS_ANY_NODE || site.savesPower()) {
      return Stream.empty();
    }
    return Stream.of(
        new Finding(
            ID,
            Finding.Severity.WARNING,
            site.lineOf(ConfKey.RETURN_TO_SERVICE).orElse(line),
            "ReturnToService is "
                + setting
                + ". When a new machine registers under the name of a node that was not deleted, the node goes DOWN with \"Node unexpectedly rebooted\", and stays so.",
            "Set ReturnToService=2, or delete each node before its machine is replaced",
            () ->
                Stream.of(
                    new Proof(site, "A node whose machine is replaced stays DOWN")
                        .run(CREATE + "future")
                        .start(POD)
                        .await(Proof.nodeHas(POD, "IDLE"))
                        .advance(60)
                        .start(POD)
                        .await(Proof.nodeHas(POD, "DOWN")))));
  }

  private Stream<Finding> creationIsRefused() {
    if (!site.savesPower()
        || !conf.isSet(ConfKey.GRES_TYPES)
        || site.config().gres().autoDetect(POD.name()).isEmpty()) {
      return Stream.empty();
    }
    return Stream.of(
        new Finding(
            ID,
            Finding.Severity.WARNING,
            site.lineOf(ConfKey.GRES_TYPES).orElse(line),
            "gres.conf has AutoDetect for every node, so scontrol create refuses each CLOUD node, also one without GPUs.",
            "Keep AutoDetect to the nodes' own gres.conf, and list their GPUs with File= in the controller's",
            () -> Stream.of(refused("No cloud node can be created", "cloud"))));
  }

  private Proof refused(String title, String state) {
    return new Proof(site, title)
        .run(CREATE + state)
        .giving(ExpectedResult.of(1, /* stdout= */ null, /* stderr= */ null));
  }
}
