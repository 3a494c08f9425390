package ctldsim.runner.check;

import com.google.common.primitives.ImmutableIntArray;
import ctldsim.common.conf.GresConf;
import ctldsim.common.conf.GresLine;
import ctldsim.common.conf.GresMerge;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.error.SourceLocation;
import ctldsim.common.gres.GresSpec;
import ctldsim.common.hostlist.Ranges;
import java.util.List;
import java.util.Optional;

/**
 * How gres.conf disagrees with the NodeName line of one node.
 *
 * @param detail what each kind says
 */
record GresFault(Kind kind, SourceLocation line, String detail) {
  /** The disagreements, from the gravest down. */
  enum Kind {
    /** A daemon stops, with the detail as its last words. */
    FATAL,
    /** Too few devices are named. The detail is the reason with which the node is drained. */
    TOO_FEW,
    /** The detail is a {@code Cores=} that does not name whole sockets of the node. */
    CORES,
    /** No GPU has a file, which is right only if the node has a gres.conf of its own. */
    NO_FILES,
    /** The detail is the number of GPUs that gres.conf names, which is too high. */
    TOO_MANY
  }

  /** Whether even a healthy machine can run no job. */
  boolean makesNodeUnusable() {
    return kind != Kind.NO_FILES && kind != Kind.TOO_MANY;
  }

  static Optional<GresFault> of(NodeConf node, GresConf gres) {
    // A record for all nodes is not meant for those that have no GPU.
    List<GresLine> lines =
        node.gpus() > 0 ? gres.linesFor(node.name()) : gres.linesNaming(node.name());
    if (node.gres().isEmpty()) {
      return tooMany(node, lines);
    }
    if (gres.autoDetect(node.name()).isPresent()) {
      // What the machine finds is beyond these files.
      return tooMany(node, lines);
    }
    if (node.gpus() > 0 && !gres.namesGpuFiles(node.name())) {
      // On a cloud node this is count-only-gres.
      return CheckedSite.isCloud(node)
          ? Optional.empty()
          : Optional.of(
              new GresFault(
                  Kind.NO_FILES, node.location(), shortfall(GresSpec.GPU, 0, node.gpus())));
    }
    GresMerge.Result merged = GresMerge.merge(node, gres, List.of());
    return merged
        .fatal()
        .map(message -> new GresFault(Kind.FATAL, node.location(), message))
        .or(() -> tooFew(node, merged))
        .or(() -> misplacedCores(node, merged))
        .or(() -> tooMany(node, lines));
  }

  private static Optional<GresFault> tooFew(NodeConf node, GresMerge.Result merged) {
    return merged.gres().stream()
        .filter(found -> found.count() < node.count(found.name()))
        .findFirst()
        .map(
            found ->
                new GresFault(
                    Kind.TOO_FEW,
                    node.location(),
                    shortfall(found.name(), found.count(), node.count(found.name()))));
  }

  private static String shortfall(String name, long found, long configured) {
    return "gres/"
        + name
        + " count reported lower than configured ("
        + found
        + " < "
        + configured
        + ")";
  }

  private static Optional<GresFault> misplacedCores(NodeConf node, GresMerge.Result merged) {
    return merged.gres().stream()
        .flatMap(found -> found.devices().stream())
        .flatMap(device -> merged.lineOf(device.file()).stream())
        .filter(line -> !areWholeSockets(line.cores(), node))
        .findFirst()
        .map(
            line ->
                new GresFault(
                    Kind.CORES,
                    line.location(),
                    "The cores "
                        + Ranges.format(ImmutableIntArray.copyOf(line.cores()))
                        + " are not whole sockets of "
                        + node.sockets()
                        + " x "
                        + node.coresPerSocket()
                        + " cores"));
  }

  private static boolean areWholeSockets(List<Integer> cores, NodeConf node) {
    long sockets = cores.stream().map(core -> core / node.coresPerSocket()).distinct().count();
    return cores.size() == sockets * node.coresPerSocket()
        && cores.stream().allMatch(core -> core < node.cores());
  }

  private static Optional<GresFault> tooMany(NodeConf node, List<GresLine> lines) {
    long named =
        lines.stream()
            .filter(line -> line.isGpu() && !line.files().isEmpty())
            .mapToLong(GresLine::count)
            .sum();
    return named > node.gpus()
        ? Optional.of(new GresFault(Kind.TOO_MANY, node.location(), Long.toString(named)))
        : Optional.empty();
  }
}
