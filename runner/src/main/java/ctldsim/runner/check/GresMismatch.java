package ctldsim.runner.check;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Lists;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.GresConf;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.Remark;
import ctldsim.common.error.SourceLocation;
import ctldsim.common.gres.GresSpec;
import ctldsim.common.hostlist.HostList;
import ctldsim.runner.scenario.Condition;
import ctldsim.runner.scenario.ExpectedResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** {@code Gres=}, GresTypes and gres.conf do not agree. */
final class GresMismatch {
  private static final String ID = "gres-mismatch";
  private static final String REFUSED = "...\nsbatch: error: [..]";

  private static final String UNKNOWN_GRES = "Invalid generic resource (gres) specification";

  private final CheckedSite site;
  private final GresFault fault;
  private final List<NodeConf> nodes;

  private GresMismatch(CheckedSite site, GresFault fault, List<NodeConf> nodes) {
    this.site = site;
    this.fault = fault;
    this.nodes = nodes;
  }

  static Stream<Finding> findIn(CheckedSite site) {
    // GPUs that GresTypes drops are missing from Gres= for that reason alone.
    Set<SourceLocation> withoutTheirGpus =
        site.remarks(Remark.Kind.GRES_DROPPED)
            .filter(remark -> remark.subject().equals(GresSpec.GPU))
            .map(Remark::location)
            .collect(toSet());
    return Stream.concat(
        site.nodesBy(
                node ->
                    GresFault.of(node, site.config().gres())
                        .filter(
                            fault ->
                                fault.kind() != GresFault.Kind.TOO_MANY
                                    || !withoutTheirGpus.contains(node.location())))
            .map(entry -> new GresMismatch(site, entry.getKey(), entry.getValue()).finding()),
        site.remarks(Remark.Kind.GRES_DROPPED).map(remark -> dropped(site, remark)));
  }

  private Finding finding() {
    String names = CheckedSite.names(nodes);
    if (site.stopsController(nodes.get(0))) {
      return finding(
          Finding.Severity.ERROR,
          "gres.conf does not fit the cloud nodes "
              + names
              + ", so slurmctld does not start: "
              + fault.detail()
              + ".",
          "Correct the lines of gres.conf that apply to " + names,
          Stream::empty);
    }
    String drained = " drained with \"" + fault.detail() + "\", and runs no job.";
    return switch (fault.kind()) {
      case FATAL ->
          finding(
              Finding.Severity.ERROR,
              "slurmd on " + names + " stops with \"fatal: " + fault.detail() + "\".",
              "Correct the lines of gres.conf that apply to " + names,
              () -> inService().map(this::stopped));
      case TOO_FEW ->
          finding(
              Finding.Severity.ERROR,
              "gres.conf names fewer devices, or other types, than Gres= declares for "
                  + names
                  + ". Each node is"
                  + drained,
              "Give gres.conf a File= for each device, with the Type= of Gres=, or lower Gres=",
              () -> inService().map(this::drained));
      case CORES ->
          finding(
              Finding.Severity.ERROR,
              fault.detail()
                  + " on "
                  + names
                  + ". Each node is drained when it registers, and runs no job.",
              "Name whole sockets, counted in cores, such as Cores=0-"
                  + (nodes.get(0).coresPerSocket() - 1)
                  + ", or leave the cores out",
              () -> inService().map(this::drained));
      case NO_FILES ->
          finding(
              site.config().gres().isEmpty() ? Finding.Severity.NOTE : Finding.Severity.WARNING,
              "No gres.conf here has File= or AutoDetect for the GPUs of "
                  + names
                  + ". Unless a node has a gres.conf of its own, it is"
                  + drained,
              "Name the GPUs in gres.conf" + replacing(site, nodes) + ": " + linesFor(nodes, ""),
              () -> inService().map(node -> drained(node).withSiteGresConf(node)));
      case TOO_MANY ->
          finding(
              Finding.Severity.WARNING,
              "gres.conf names "
                  + fault.detail()
                  + " GPUs for "
                  + names
                  + ", and Gres= declares "
                  + nodes.get(0).gpus()
                  + ". No job gets the others.",
              "Add them to Gres=, or take them out of gres.conf",
              () ->
                  site.targetsOn(nodes)
                      .map(
                          target ->
                              refused(
                                  site,
                                  target,
                                  "gpu:" + fault.detail(),
                                  site.conf().list(ConfKey.GRES_TYPES).contains(GresSpec.GPU)
                                      ? "Requested node configuration is not available"
                                      : UNKNOWN_GRES)));
    };
  }

  private Finding finding(
      Finding.Severity severity, String message, String fix, Supplier<Stream<Proof>> proofs) {
    return new Finding(ID, severity, fault.line(), message, fix, proofs);
  }

  private static Finding dropped(CheckedSite site, Remark remark) {
    List<NodeConf> nodes = site.declaredAt(remark.location());
    String name = remark.subject();
    return new Finding(
        ID,
        Finding.Severity.WARNING,
        remark.location(),
        "GresTypes lacks "
            + name
            + ", so Slurm drops it from "
            + CheckedSite.names(nodes)
            + ", and refuses every job that asks for it.",
        addToTypes(site, nodes, name),
        () ->
            site.targetsOn(nodes).map(target -> refused(site, target, name + ":1", UNKNOWN_GRES)));
  }

  /** A GPU that GresTypes lets through drains its node unless gres.conf finds it. */
  private static String addToTypes(CheckedSite site, List<NodeConf> nodes, String name) {
    boolean lacksGpu = !site.conf().list(ConfKey.GRES_TYPES).contains(GresSpec.GPU);
    boolean needsGpu = lacksGpu && GresSpec.sharesGpus(name);
    String node = nodes.get(0).name();
    GresConf gres = site.config().gres();
    boolean unnamed =
        (needsGpu || name.equals(GresSpec.GPU))
            && gres.autoDetect(node).isEmpty()
            && !gres.namesGpuFiles(node);
    return "Add "
        + (needsGpu ? "gpu and " : "")
        + name
        + " to GresTypes"
        + (unnamed ? ", and give gres.conf a File= for each GPU" : "");
  }

  /** Slurm stops at two AutoDetects for a node, and if only some of its GPU lines have a File=. */
  static String replacing(CheckedSite site, List<NodeConf> nodes) {
    return site.config().gres().describesGpusOf(nodes.get(0).name())
        ? ", in place of their present lines"
        : "";
  }

  /** The lines of gres.conf that would name the GPUs of these nodes, which are alike. */
  static String linesFor(List<NodeConf> nodes, String extra) {
    List<String> lines = new ArrayList<>();
    long first = 0;
    for (GresSpec spec : nodes.get(0).gres()) {
      if (spec.name().equals(GresSpec.GPU) && spec.count() > 0) {
        long last = first + spec.count() - 1;
        lines.add(
            "NodeName="
                + HostList.compress(Lists.transform(nodes, NodeConf::name))
                + extra
                + " Name=gpu"
                + (spec.type() == null ? "" : " Type=" + spec.type())
                + " File=/dev/nvidia"
                + (first == last ? Long.toString(first) : "[" + first + "-" + last + "]"));
        first = last + 1;
      }
    }
    return String.join(" and ", lines);
  }

  private Stream<NodeConf> inService() {
    return nodes.stream().filter(CheckedSite::isInService);
  }

  private Proof started(NodeConf node, String title) {
    Proof proof = new Proof(site, title);
    return CheckedSite.isCloud(node) ? proof.start(node) : proof;
  }

  private Proof stopped(NodeConf node) {
    return started(node, "slurmd on " + node.name() + " stops at its gres.conf")
        .await(
            new Condition.OfLog(
                "fatal: " + fault.detail(), /* present= */ true, Optional.of(node.name())));
  }

  private Proof drained(NodeConf node) {
    return started(node, node.name() + " is drained when it registers")
        .await(Proof.nodeHas(node, "DRAIN", "INVALID_REG"))
        .expect(
            Condition.logHas(
                fault.kind() == GresFault.Kind.CORES ? "GRES core specification" : fault.detail()));
  }

  private static Proof refused(
      CheckedSite site, CheckedSite.Target target, String gres, String error) {
    return new Proof(site, "No job gets " + gres + " on " + target.node().name())
        .submit(target, Proof.word("--gres=" + gres))
        .giving(ExpectedResult.of(1, /* stdout= */ null, REFUSED + error));
  }
}
