package ctldsim.runner.check;

import ctldsim.common.conf.GresConf;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.error.SourceLocation;
import ctldsim.common.format.Durations;
import ctldsim.common.version.Behaviour;
import ctldsim.runner.scenario.Condition;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Cloud nodes whose GPUs the controller can count but not name, until the node registers. */
final class CountOnlyGres {
  private static final String ID = "count-only-gres";

  /** The nodes of one line that the controller's gres.conf treats alike. */
  private record Group(SourceLocation line, boolean autoDetect) {}

  private final CheckedSite site;
  private final Group group;
  private final List<NodeConf> nodes;

  private CountOnlyGres(CheckedSite site, Group group, List<NodeConf> nodes) {
    this.site = site;
    this.group = group;
    this.nodes = nodes;
  }

  static Stream<Finding> findIn(CheckedSite site) {
    return site.nodesBy(node -> groupOf(node, site.config().gres()))
        .map(entry -> new CountOnlyGres(site, entry.getKey(), entry.getValue()).finding());
  }

  private static Optional<Group> groupOf(NodeConf node, GresConf gres) {
    boolean autoDetect = gres.autoDetect(node.name()).isPresent();
    return CheckedSite.isCloud(node)
            && node.gpus() > 0
            && (autoDetect || !gres.namesGpuFiles(node.name()))
        ? Optional.of(new Group(node.location(), autoDetect))
        : Optional.empty();
  }

  private Finding finding() {
    String cause =
        (group.autoDetect()
                ? "The controller cannot use AutoDetect for the cloud GPUs of "
                : "gres.conf names no device files for the cloud GPUs of ")
            + CheckedSite.names(nodes)
            + ", so a job placed there before the first boot holds only a count. ";
    String lines =
        "list the GPUs in the controller's gres.conf"
            + GresMismatch.replacing(site, nodes)
            + ": "
            + gresLines();
    if (site.version().has(Behaviour.BINDS_GRES_IN_PLACE)) {
      return new Finding(
          ID,
          Finding.Severity.NOTE,
          group.line(),
          cause
              + "Slurm "
              + site.version().label()
              + " binds it to devices when the node registers; 26.05 does not.",
          "Nothing, if the nodes find their own GPUs. For Slurm 26.05, " + lines,
          () -> site.targetsOn(nodes).map(this::bound));
    }
    String fix = "Upgrade to Slurm 26.11, or " + lines;
    if (site.stopsController(nodes.get(0))) {
      return new Finding(
          ID,
          Finding.Severity.ERROR,
          group.line(),
          cause + "Shards and MPS cannot be divided among such GPUs, so slurmctld does not start.",
          fix);
    }
    String consequence =
        group.autoDetect()
            ? "The job then runs with no GPU bound, and its GPUs are given to other jobs."
            : "When the node registers, it is drained with \""
                + drainReason(nodes.get(0))
                + "\", and the job is requeued or fails.";
    return new Finding(
        ID,
        Finding.Severity.ERROR,
        group.line(),
        cause + consequence,
        fix,
        () -> site.targetsOn(nodes).map(group.autoDetect() ? this::unbound : this::drained));
  }

  private static String drainReason(NodeConf node) {
    return "gres/gpu count changed and jobs are using them (0 != " + node.gpus() + ")";
  }

  private String gresLines() {
    return GresMismatch.linesFor(nodes, group.autoDetect() ? " AutoDetect=off" : "");
  }

  private Proof allocated(CheckedSite.Target target, String title, String script) {
    Proof proof =
        new Proof(site, title)
            .booting(
                target.node(),
                Durations.format(Math.min(30, site.resumeTimeout(target.node()) / 2)))
            .submit(
                target.partition(),
                List.of(target.node()),
                "--gres=gpu:1 --requeue -o job.out",
                script);
    proof.await(proof.jobIs(1, "CONFIGURING"));
    return site.savesPower()
        ? proof
        : proof.say("Power saving is off, so the machine is started by hand.").start(target.node());
  }

  private Proof bound(CheckedSite.Target target) {
    String node = target.node().name();
    Proof proof =
        allocated(
            target,
            "A count of GPUs becomes a device when " + node + " registers",
            "sleep infinity");
    return proof
        .await(Condition.logHas("Bound JobId=" + proof.job(1) + " GRES in place on node " + node))
        .await(Condition.jobIs(proof.job(1), "RUNNING", /* reason= */ null, /* restarts= */ 0));
  }

  private Proof drained(CheckedSite.Target target) {
    NodeConf node = target.node();
    Proof proof = allocated(target, "The first GPU job drains " + node.name(), "sleep infinity");
    return proof
        .await(Condition.nodeHas(node.name(), drainReason(node), "DRAIN", "INVALID_REG"))
        .await(Condition.jobIs(proof.job(1), "PENDING", /* reason= */ null, /* restarts= */ 1));
  }

  private Proof unbound(CheckedSite.Target target) {
    return allocated(
            target,
            "The first GPU job on " + target.node().name() + " gets no GPU",
            "echo GPUs: ${CUDA_VISIBLE_DEVICES:-none}")
        .awaitOutput("cat job.out", "GPUs: none");
  }
}
