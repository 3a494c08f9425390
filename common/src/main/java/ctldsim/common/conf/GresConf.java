package ctldsim.common.conf;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.SetMultimap;
import ctldsim.common.version.SlurmVersion;
import java.util.Map;
import java.util.Optional;

/** What a gres.conf says, for any node that reads it. */
public final class GresConf {
  /** Stands for the node's name in records that apply to all nodes. */
  static final String EVERY_NODE = "";

  private final ListMultimap<String, GresLine> lines;
  private final Map<String, String> detectors;
  private final SetMultimap<GresFlag, String> namesByFlag = LinkedHashMultimap.create();

  GresConf(ListMultimap<String, GresLine> lines, Map<String, String> detectors) {
    this.lines = lines;
    this.detectors = detectors;
    for (GresLine line : lines.values()) {
      line.flags().forEach(flag -> namesByFlag.put(flag, line.name()));
    }
  }

  /** Reads a node's own file; {@code files} holds what it includes. */
  public static GresConf parse(ConfigText text, ConfigFiles files, SlurmVersion version) {
    return GresConfReader.read(text, files, new Reading(version, /* lenient= */ false));
  }

  /** The records for every node, and then those that name this one. */
  public ImmutableList<GresLine> linesFor(String node) {
    return ImmutableList.<GresLine>builder()
        .addAll(lines.get(EVERY_NODE))
        .addAll(lines.get(node))
        .build();
  }

  /** The records whose {@code NodeName=} names this node. */
  public ImmutableList<GresLine> linesNaming(String node) {
    return ImmutableList.copyOf(lines.get(node));
  }

  /** The GRES to which any line gives this flag. As in Slurm, it then holds on every node. */
  public ImmutableSet<String> withFlag(GresFlag flag) {
    return ImmutableSet.copyOf(namesByFlag.get(flag));
  }

  /** Whether the file is missing, or says nothing. */
  public boolean isEmpty() {
    return lines.isEmpty() && detectors.isEmpty();
  }

  public boolean namesGpuFiles(String node) {
    return linesFor(node).stream().anyMatch(line -> line.isGpu() && !line.files().isEmpty());
  }

  /** Whether a line about this node's GPUs would meet another that it must agree with. */
  public boolean describesGpusOf(String node) {
    return detectors.containsKey(node) || linesFor(node).stream().anyMatch(GresLine::isGpu);
  }

  /** How the node detects its GPUs, in lower case, such as nvml; empty if it does not. */
  public Optional<String> autoDetect(String node) {
    return Optional.ofNullable(detectors.getOrDefault(node, detectors.get(EVERY_NODE)))
        .filter(detector -> !detector.equals("off"));
  }
}
